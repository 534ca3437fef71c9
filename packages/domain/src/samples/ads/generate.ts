import { brandsOf, postingConfigFor } from '../../catalog';
import type { Attributes } from '../../listing/schemas';
import type { PostingConfig } from '../../posting/config';
import type { Pricing } from '../../price/schemas';
import { type AdPlace, marketOf } from '../places/market';
import type { Random } from '../random';
import type { Answers, Draft } from './draft';
import { writerFor } from './writers';

/** What a seller fills in, with drawings in place of photos. */
export interface Ad extends Pricing {
  category_id: number;
  subcategory_id: number | null;
  title: string;
  body: string;
  attributes: Attributes;
  /** SVG documents; the first is the cover. Equal scenes are equal strings. */
  pictures: string[];
}

export interface AdRequest {
  random: Random;
  /** A category that takes listings. */
  categoryId: number;
  place: AdPlace;
  year: number;
}

function toAttributes({ fields }: PostingConfig, answers: Answers): Attributes {
  const attributes: Attributes = {};
  for (const [key, answer] of Object.entries(answers)) {
    if (typeof answer === 'number') attributes[key] = answer;
    if (typeof answer !== 'string') continue;

    const field = fields.find((candidate) => candidate.key === key);
    const choices = field?.type === 'choice' ? field.choices : brandsOf(attributes.brand_id ?? 0);
    const chosen = choices?.find(({ name }) => name === answer);
    if (!chosen) throw new Error(`The catalog has no "${answer}" for ${key}.`);
    attributes[key] = chosen.id;
  }
  return attributes;
}

export function finishAd(categoryId: number, draft: Draft): Ad {
  const config = postingConfigFor(categoryId);
  if (!config) throw new Error(`Category ${categoryId} takes no listings.`);

  return {
    category_id: config.category_id,
    subcategory_id: config.subcategory_id,
    title: draft.title,
    body: draft.body.filter(Boolean).join('\n'),
    attributes: toAttributes(config, draft.answers),
    price: draft.price,
    price_unit: draft.price_unit ?? config.price_units[0] ?? 'total',
    currency: 'VND',
    salary: draft.salary ?? null,
    pictures: draft.pictures,
  };
}

/** Makes up an ad whose words, price, attributes and pictures agree. */
export function generateAd({ random, categoryId, place, year }: AdRequest): Ad {
  const write = writerFor(categoryId);
  if (!write) throw new Error(`Nothing writes ads for category ${categoryId}.`);
  return finishAd(categoryId, write({ random, market: marketOf(place), year }));
}
