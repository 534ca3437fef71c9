import { CATEGORY } from '../category/ids';
import { MAX_PRICE, type Pricing } from '../price/schemas';
import type { Attributes } from './schemas';

interface Priced extends Pick<Pricing, 'price' | 'price_unit'> {
  /** The root category. */
  category_id: number;
  attributes: Attributes;
}

/** A property's price or rent over its area. Null too where the price is already per m². */
export function pricePerM2({ category_id, price, price_unit, attributes }: Priced): number | null {
  const { area } = attributes;
  if (category_id !== CATEGORY.property || price_unit === 'm2' || !price || !area) return null;
  return Math.floor(price / area) || null;
}

/** What it all costs, where the price was given per m². Without an area, that is unknown. */
export function wholePrice(
  { price, price_unit }: Pick<Pricing, 'price' | 'price_unit'>,
  area: number | undefined,
): number | null {
  if (price === null || price_unit !== 'm2') return price;
  return area ? Math.min(Math.round(price * area), MAX_PRICE) : null;
}
