import { facetOf, facetTerm } from './terms';

interface Scale {
  /** Never falls as the value rises. */
  stepOf(value: number): number;
  first: number;
  last: number;
}

/** The index cannot compare numbers, so each measure is also a term for its step on a scale. */
const SCALES = {
  price: { stepOf: (price) => Math.log(price) / Math.log(3), first: 11, last: 23 },
  area: { stepOf: Math.log2, first: 4, last: 11 },
  bedrooms: { stepOf: (count) => count, first: 1, last: 7 },
  year: { stepOf: (year) => year / 3, first: 666, last: 677 },
  mileage: { stepOf: Math.log2, first: 11, last: 18 },
} satisfies Record<string, Scale>;

export type Measure = keyof typeof SCALES;

export function stepOf(measure: Measure, value: number): number {
  const scale = SCALES[measure];
  return Math.min(Math.max(Math.floor(scale.stepOf(value)), scale.first), scale.last);
}

/** The terms of every step that a range touches. */
export function stepTerms(measure: Measure, min = 0, max = Infinity): string[] {
  const [from, to] = [stepOf(measure, min), stepOf(measure, max)];
  return Array.from({ length: to - from + 1 }, (_, n) => facetTerm(facetOf(measure, from + n)));
}
