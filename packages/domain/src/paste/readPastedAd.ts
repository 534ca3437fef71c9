import { postingConfigFor } from '../catalog/postingConfig';
import { CATEGORY_TREE } from '../catalog/tree';
import { CATEGORY } from '../category/ids';
import { findCategory } from '../category/tree';
import type { Attributes } from '../listing/schemas';
import type { PostingConfig, PostingField } from '../posting/config';
import { LISTING_LIMITS } from '../posting/input';
import { cleanParagraphs } from '../text/clean';
import { readCategory } from './category';
import { goodsAnswers } from './goods';
import { jobAnswers, readSalary } from './job';
import type { PastedAd, PasteOptions } from './pastedAd';
import { plainText } from './patterns';
import { readPlace } from './place';
import { readPrice } from './price';
import { propertyAnswers } from './property';
import { readTitle } from './title';
import { vehicleAnswers } from './vehicle';

/** A figure or an id, or the name of a choice. */
type Answer = number | string | null | undefined;

function answersIn(headline: string, text: string, config: PostingConfig): Record<string, Answer> {
  const { category_id, subcategory_id } = config;
  switch (category_id) {
    case CATEGORY.property:
      return propertyAnswers(headline, text);
    case CATEGORY.job:
      return jobAnswers(headline, text);
    case CATEGORY.car:
    case CATEGORY.motorbike:
      return vehicleAnswers(text, category_id);
    default:
      return goodsAnswers(headline, subcategory_id ?? category_id);
  }
}

function accepted(field: PostingField, answer: Answer): number | undefined {
  if (field.type === 'choice') {
    return field.choices.find(({ id, name }) => id === answer || name === answer)?.id;
  }
  if (typeof answer !== 'number') return undefined;
  if (field.type !== 'number') return answer;
  const fits = answer >= field.min && answer <= field.max;
  return fits && (field.decimals || Number.isInteger(answer)) ? answer : undefined;
}

function readAttributes(headline: string, text: string, config: PostingConfig): Attributes {
  const answers = answersIn(headline, text, config);
  return Object.fromEntries(
    config.fields.flatMap((field) => {
      const value = accepted(field, answers[field.key]);
      return value === undefined ? [] : [[field.key, value]];
    }),
  );
}

/** Reads an ad as sellers write it on Zalo or Facebook. docs/pasting.md lists the forms. */
export function readPastedAd(pasted: string, { cities, categoryId }: PasteOptions): PastedAd {
  const body = cleanParagraphs(pasted);
  const read = body.slice(0, LISTING_LIMITS.body);
  const title = readTitle(read, LISTING_LIMITS.title);
  const [headline, text] = [plainText(title), plainText(read)];

  const id = categoryId ?? readCategory(headline, text);
  const root_id = findCategory(CATEGORY_TREE, id)?.root.id;
  const ad = {
    title,
    body,
    attributes: {},
    ...(root_id && { root_id }),
    ...readPlace(read, cities),
  };
  const config = id === undefined ? undefined : postingConfigFor(id);
  if (id === undefined || !config) return ad;

  const salary = config.pricing === 'salary' ? readSalary(text) : undefined;
  const price = config.pricing === 'price' ? readPrice(text, id, config.price_units) : undefined;
  return {
    ...ad,
    category_id: id,
    attributes: readAttributes(headline, text, config),
    ...(salary && { salary }),
    ...(price && { price }),
  };
}
