import { CATEGORY } from '../category/ids';
import type { Choice } from '../category/schemas';
import { pricePerM2 } from '../listing/pricePerM2';
import { robustSummary } from '../listing/robustSummary';
import type { Attributes } from '../listing/schemas';
import type { Pricing } from '../price/schemas';
import type { Deal } from './deal';
import type { PriceSeries } from './schemas';

/** A kind of property gets a line of its own from this many months with a price. */
const MIN_KIND_MONTHS = 3;

export interface PricedProperty extends Pick<Pricing, 'price' | 'price_unit'> {
  attributes: Attributes;
}

function askedPerM2(listing: PricedProperty, deal: Deal): number | null {
  if (listing.price_unit === 'm2') return listing.price;
  // A rent that was filed under sale.
  if (listing.price_unit === 'month' && deal === 'sale') return null;
  return pricePerM2({ ...listing, category_id: CATEGORY.property });
}

/** The median asking price per m², and how many listings it rests on; null when too few do. */
export function medianPerM2(listings: readonly PricedProperty[], deal: Deal) {
  const summary = robustSummary(listings.flatMap((listing) => askedPerM2(listing, deal) ?? []));
  return summary && { median: summary.median, count: summary.count };
}

/** The median rent of a whole property for a month; null when listings are too few. */
export function medianRent(listings: readonly PricedProperty[]): number | null {
  const rents = listings.map(({ price, price_unit, attributes: { area = 0 } }) =>
    price_unit === 'm2' ? (price ?? 0) * area : (price ?? 0),
  );
  return robustSummary(rents.filter((rent) => rent > 0))?.median ?? null;
}

/** The lines of a price chart, from each month's listings. */
export function priceSeries(
  months: readonly (readonly PricedProperty[])[],
  deal: Deal,
  kinds: readonly Choice[],
): PriceSeries[] {
  const knownMonths = ({ points }: PriceSeries) => points.filter(Boolean).length;

  const together = {
    property_type: null,
    name: 'Tất cả',
    points: months.map((listings) => medianPerM2(listings, deal)),
  };
  const apart = kinds.map(({ id, name }) => ({
    property_type: id,
    name,
    points: months.map((listings) =>
      medianPerM2(
        listings.filter(({ attributes }) => attributes.property_type === id),
        deal,
      ),
    ),
  }));

  return [
    ...(knownMonths(together) > 0 ? [together] : []),
    ...apart.filter((series) => knownMonths(series) >= MIN_KIND_MONTHS),
  ];
}
