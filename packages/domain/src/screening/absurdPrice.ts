import { CATEGORY } from '../category/ids';
import type { Currency, PriceUnit } from '../price/schemas';
import type { ScreeningFlag } from './flags';

const THOUSAND = 1e3;
const MILLION = 1e6;
const BILLION = 1e9;

type Bounds = readonly [low: number, high: number];

const SALARY: Bounds = [100 * THOUSAND, BILLION];
const SALARY_IN_USD: Bounds = [20, 50_000];

/** Wide on purpose: they catch a wrong unit or a bait, and leave bargains and luxuries alone. */
const BOUNDS: Record<number, Partial<Record<PriceUnit, Bounds>> | undefined> = {
  [CATEGORY.propertySale]: {
    total: [20 * MILLION, 10_000 * BILLION],
    m2: [5 * THOUSAND, 5 * BILLION],
  },
  [CATEGORY.propertyRent]: {
    total: [100 * THOUSAND, 50 * BILLION],
    month: [100 * THOUSAND, 10 * BILLION],
    m2: [THOUSAND, 20 * MILLION],
  },
  [CATEGORY.job]: { total: SALARY, month: SALARY },
  [CATEGORY.car]: { total: [5 * MILLION, 200 * BILLION] },
  [CATEGORY.motorbike]: { total: [300 * THOUSAND, 5 * BILLION] },
  [CATEGORY.electronics]: { total: [2 * THOUSAND, BILLION] },
  [CATEGORY.appliance]: { total: [2 * THOUSAND, BILLION] },
};

/** A watch, a bonsai or an antique table can cost as much as a house. */
const ANYTHING: Bounds = [THOUSAND, 20 * BILLION];

const NEVER_FREE: readonly number[] = [CATEGORY.property, CATEGORY.car, CATEGORY.motorbike];

export interface ScreenedPrice {
  /** The root category. */
  category_id: number;
  subcategory_id: number | null;
  price: number | null;
  price_unit: PriceUnit;
  currency: Currency;
  salary?: { max: number | null } | null;
  salary_max?: number | null;
}

function boundsOf({ category_id, subcategory_id, price_unit, currency }: ScreenedPrice): Bounds {
  if (currency === 'USD') return SALARY_IN_USD;
  return (BOUNDS[subcategory_id ?? category_id] ?? BOUNDS[category_id])?.[price_unit] ?? ANYTHING;
}

export function findAbsurdPrice(listing: ScreenedPrice): ScreeningFlag[] {
  const { price } = listing;
  if (price === null || (price === 0 && !NEVER_FREE.includes(listing.category_id))) return [];

  const [low, high] = boundsOf(listing);
  const top = listing.salary?.max ?? listing.salary_max ?? price;
  if (price < low) return [{ kind: 'absurd_price', side: 'low', limit: low }];
  return top > high ? [{ kind: 'absurd_price', side: 'high', limit: high }] : [];
}
