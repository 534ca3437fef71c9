import {
  CATEGORY,
  categoryOfDeal,
  type Deal,
  type HousePrices,
  type ListingState,
  type Month,
  priceMonths,
  priceSeries,
} from '@chophien/domain';
import { and, desc, eq, gte, inArray, isNotNull, lt, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { findDistrict, kindsOf } from './directory';
import { pricedColumns } from './pricedColumns';

/** A month's price rests on its last so many listings, however many there are. */
export const MONTH_SAMPLE_SIZE = 200;

/** Listings that were once on offer. A hidden one has usually been sold. */
const OFFERED: ListingState[] = ['active', 'expired', 'hidden'];

/** A literal, because a parameter would not prove to the planner that the partial index applies. */
const PROPERTY = sql.raw(String(CATEGORY.property));

function sampleOf({ db }: Context, districtId: number, deal: Deal, { start, end }: Month) {
  return db()
    .select(pricedColumns())
    .from(listings)
    .where(
      and(
        eq(listings.category_id, PROPERTY),
        eq(listings.district_id, districtId),
        eq(listings.subcategory_id, categoryOfDeal(deal)),
        gte(listings.published_at, new Date(start)),
        lt(listings.published_at, new Date(end)),
        inArray(listings.state, OFFERED),
        isNotNull(listings.price),
      ),
    )
    .orderBy(desc(listings.published_at))
    .limit(MONTH_SAMPLE_SIZE);
}

/** Undefined for an unknown district. */
export async function findHousePrices(
  context: Context,
  districtId: number,
  deal: Deal,
): Promise<HousePrices | undefined> {
  const place = findDistrict(districtId);
  if (!place) return undefined;

  const months = priceMonths(context.now());
  // In turn, so that one chart never takes all of the database's connections.
  const samples = [];
  for (const month of months) samples.push(await sampleOf(context, districtId, deal, month));

  return {
    deal,
    district_id: districtId,
    district_name: place.district.name,
    months: months.map(({ name }) => name),
    series: priceSeries(samples, deal, kindsOf(deal)),
  };
}
