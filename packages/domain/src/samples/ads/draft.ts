import type { PriceUnit, Salary } from '../../price/schemas';
import type { Market } from '../places/market';
import type { Random } from '../random';

export interface Brief {
  random: Random;
  market: Market;
  /** The year in which the ad is posted. */
  year: number;
}

/** Answers to a posting form by field key: a number, or the name of a choice. */
export type Answers = Record<string, string | number | undefined>;

/** What a writer makes up. `generateAd` turns it into a listing's fields. */
export interface Draft {
  title: string;
  /** A line each. Those that are false are left out. */
  body: (string | false)[];
  answers: Answers;
  price: number | null;
  price_unit?: PriceUnit;
  salary?: Salary;
  /** SVG documents; the first is the cover. */
  pictures: string[];
}

export type Writer = (brief: Brief) => Draft;
