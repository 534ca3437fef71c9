import { pricePerM2, type UsualPrice } from '@chophien/domain';
import type { ListingRow } from '../listing';

export type Priced = Pick<
  ListingRow,
  'category_id' | 'attributes' | 'price' | 'price_unit' | 'currency' | 'salary_min' | 'salary_max'
>;

/** Sellers write "1 đ" or "1.000 đ" when they mean "ask me". */
const PLACEHOLDER_DONG = 1000;

/** A listing's price in a comparison's measure, or null if it has none in that unit. */
export function measurePrice(row: Priced, measure: UsualPrice['measure']): number | null {
  const { price, price_unit, salary_min, salary_max } = row;
  if (!price || (row.currency === 'VND' && price <= PLACEHOLDER_DONG)) return null;

  switch (measure) {
    case 'price':
      return price_unit === 'total' ? price : null;
    case 'salary':
      if (price_unit !== 'month') return null;
      return salary_min && salary_max ? Math.round((salary_min + salary_max) / 2) : price;
    case 'price_per_m2':
    case 'rent_per_m2':
      if (price_unit === 'm2') return price;
      return price_unit === (measure === 'rent_per_m2' ? 'month' : 'total')
        ? pricePerM2(row)
        : null;
  }
}
