import {
  cleanLine,
  cleanParagraphs,
  LISTING_LIMITS,
  NEGOTIABLE,
  type Pricing,
  type PricingRules,
  parsePricing,
} from '@chophien/domain';
import { type ListingPlace, parsePlace } from '../place';
import { readCategory } from './category';
import type { AdRecord } from './record';
import { PRICE_CAUSES, placeCause, quote, RowRefusal } from './refusal';

/** Shorter than a poster's, since other sites allow titles such as "Sh 150". */
const MIN_TITLE_LENGTH = 3;

/** One row of the file, cleaned and understood. */
export interface Ad extends Pricing, ListingPlace {
  category_id: number;
  subcategory_id: number | null;
  title: string;
  body: string;
}

type Fields = AdRecord['fields'];

function withinLimit(field: keyof typeof LISTING_LIMITS, text: string): string {
  const limit = LISTING_LIMITS[field];
  if (text.length <= limit) return text;
  throw new RowRefusal(`${field} has ${text.length} characters; the limit is ${limit}`);
}

function readTitle(value: Fields['title']): string {
  const title = cleanLine(String(value ?? ''));
  if (title === '') throw new RowRefusal('title is missing');
  if (title.length < MIN_TITLE_LENGTH) {
    throw new RowRefusal(`title ${quote(title)} is shorter than ${MIN_TITLE_LENGTH} characters`);
  }
  return withinLimit('title', title);
}

function readPricing(value: Fields['price'], rules: PricingRules): Pricing {
  if (value === undefined || String(value).trim() === '') {
    throw new RowRefusal(`price is missing; write "${NEGOTIABLE}" for a listing without one`);
  }
  if (typeof value === 'number' && (!Number.isInteger(value) || value < 0)) {
    throw new RowRefusal(`price ${value} is not a whole number of đồng, zero or more`);
  }

  const text = typeof value === 'number' ? `${BigInt(value)} đ` : (value ?? NEGOTIABLE);
  const parsed = parsePricing(text, rules);
  if (parsed.ok) return parsed.value;
  throw new RowRefusal(`price ${quote(value ?? text)} ${PRICE_CAUSES[parsed.cause]}`);
}

function readPlace(value: Fields['location']) {
  if (value == null) throw new RowRefusal('location is missing');

  const reading = parsePlace(String(value));
  if (reading.ok) return reading;
  throw new RowRefusal(`location ${quote(value)} ${placeCause(reading)}`);
}

/** Throws a `RowRefusal` for a bad row. `unplaced` is a part of its location that was left out. */
export function readAd(fields: Fields): { ad: Ad; unplaced?: string } {
  const { ids, rules } = readCategory(fields);
  const title = readTitle(fields.title);
  const body = withinLimit('body', cleanParagraphs(String(fields.body ?? '')));
  const pricing = readPricing(fields.price, rules);
  const { value: place, unplaced } = readPlace(fields.location);
  return { ad: { ...ids, title, body, ...pricing, ...place }, unplaced };
}
