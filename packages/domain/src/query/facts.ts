import { CATEGORY } from '../category/ids';
import type { Attributes, Spec } from '../listing/schemas';
import { parseNumber } from '../text/number';
import type { Lexicon } from './lexicon';
import { AREA, BEDROOMS, YEAR } from './measures';
import { findPhrases } from './phrases';
import { findRanges, type Quantity } from './ranges';
import { vehicleFacts } from './vehicles';
import { type Span, toWords, type Word } from './words';

export interface FactSource {
  /** The root category. */
  category_id: number;
  title: string;
  attributes: Attributes;
  /** The attributes in words. */
  specs: readonly Spec[];
}

/** What guesses are checked against. */
export interface Facts {
  terms: string[];
  area?: number;
  bedrooms?: number;
  year?: number;
}

const SIDES = /(?<![\d.,])(\d{1,3}(?:[.,]\d\d?)?) ?m? ?[x×*] ?(\d{1,3}(?:[.,]\d\d?)?)(?!\d)/i;

/** The area of "4x15" or "4,5m x 17m". */
function areaOfSides(title: string): number | undefined {
  const [, width = '', length = ''] = SIDES.exec(title) ?? [];
  return (parseNumber(width) ?? 0) * (parseNumber(length) ?? 0) || undefined;
}

function firstValue(words: Word[], quantity: Quantity, taken: Span[] = []): number | undefined {
  // Titles run "DT60m2" and "ex2010" together, which a search may not: "a2019" is a code.
  const apart = words.map((word) => ({ ...word, gap: word.gap || ' ' }));
  const [reading] = findRanges(apart, quantity, taken);
  return reading?.min ?? reading?.max;
}

/** A house with "3 phòng" or "100 m² đất" is neither a room nor land, so those must come first. */
function propertyTypes(words: Word[], { typeHints }: Lexicon): string[] {
  return findPhrases(words, typeHints).flatMap(({ values: [subject] }, index) =>
    subject?.type && (index === 0 || !subject.isWeak) ? subject.type.fact : [],
  );
}

/** What a listing is, by its attributes or, where it has none, by its title. */
export function readFacts(listing: FactSource, lexicon: Lexicon): Facts {
  const { category_id, attributes } = listing;
  const title = toWords(listing.title);
  const answers = (...keys: string[]) =>
    listing.specs.filter(({ key }) => keys.includes(key)).flatMap(({ value }) => toWords(value));

  if (category_id === CATEGORY.property) {
    const type = answers('property_type');
    return {
      terms: propertyTypes(type.length > 0 ? type : title, lexicon),
      area: attributes.area ?? firstValue(title, AREA) ?? areaOfSides(listing.title),
      bedrooms: attributes.rooms ?? firstValue(title, BEDROOMS),
    };
  }
  if (category_id === CATEGORY.car || category_id === CATEGORY.motorbike) {
    const stated = vehicleFacts(answers('brand_id', 'model_id'), lexicon.vehicles, category_id);
    const titled = vehicleFacts(title, lexicon.vehicles, category_id);
    return {
      terms: [...stated.facts, ...titled.facts],
      year: attributes.vehicle_year ?? firstValue(title, YEAR, titled.spans),
    };
  }
  return { terms: [] };
}
