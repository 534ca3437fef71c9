import { isAbsurd, type PriceInsight, robustSummary, type UsualPrice } from '@chophien/domain';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { isLive, type ListingRow, leafIdOf, listings } from '../listing';
import { findIds } from '../search';
import { type Comparison, comparisonsOf, type Subject } from './comparisons';
import { measurePrice } from './measure';

/** How many of the newest comparable listings are read. */
const SAMPLE_SIZE = 200;

/** Under half of the smallest sample, so that no seller can set the median. */
const MOST_PER_SELLER = 2;

const NEAR_SIZE = 0.15;

function loadPrices({ db, now }: Context, ids: number[], { currency }: Subject) {
  return db()
    .select({
      id: listings.id,
      user_id: listings.user_id,
      system_name: users.system_name,
      phone: listings.phone,
      category_id: listings.category_id,
      attributes: listings.attributes,
      price: listings.price,
      price_unit: listings.price_unit,
      currency: listings.currency,
      salary_min: listings.salary_min,
      salary_max: listings.salary_max,
    })
    .from(listings)
    .innerJoin(users, eq(users.id, listings.user_id))
    .where(and(inArray(listings.id, ids), isLive(now()), eq(listings.currency, currency)))
    .orderBy(desc(listings.id));
}

function isNearInSize({ size }: Comparison, subject: Subject, other: Pick<Subject, 'attributes'>) {
  if (!size) return true;
  const wanted = subject.attributes[size] ?? 0;
  return Math.abs((other.attributes[size] ?? 0) - wanted) <= wanted * NEAR_SIZE;
}

async function sample(context: Context, subject: Subject, comparison: Comparison, except?: number) {
  const { category_id } = subject;
  const filters = { ...comparison.filters, category_id, sort: 'newest' } as const;
  const ids = (await findIds(context, filters, SAMPLE_SIZE)).filter((id) => id !== except);

  const bySeller = new Map<string, number[]>();
  for (const row of await loadPrices(context, ids, subject)) {
    const value = measurePrice(row, comparison.measure);
    if (value === null || !isNearInSize(comparison, subject, row)) continue;
    // One account holds all imported listings, whose real sellers only a phone tells apart.
    const seller = row.system_name ? (row.phone ?? `listing:${row.id}`) : `user:${row.user_id}`;
    bySeller.set(seller, [...(bySeller.get(seller) ?? []), value].slice(0, MOST_PER_SELLER));
  }
  return [...bySeller.values()].flat();
}

/** What such a thing usually costs, by the closest comparison that has enough live listings. */
export async function findUsualPrice(
  context: Context,
  subject: Subject,
  exceptListingId?: number,
): Promise<UsualPrice | null> {
  for (const comparison of comparisonsOf(subject)) {
    const summary = robustSummary(await sample(context, subject, comparison, exceptListingId));
    const { measure, basis } = comparison;
    if (summary) return { ...summary, measure, basis, currency: subject.currency };
  }
  return null;
}

/** Null also for an absurd price, which is a slip or a bait and must not be praised as a bargain. */
export async function findPriceInsight(
  context: Context,
  row: ListingRow,
): Promise<PriceInsight | null> {
  if (!row.price) return null;
  const { attributes, currency } = row;
  const subject = { category_id: leafIdOf(row), place: row, attributes, currency };
  const usual = await findUsualPrice(context, subject, row.id);
  const value = usual && measurePrice(row, usual.measure);
  return usual && value && !isAbsurd(value, usual.median) ? { ...usual, value } : null;
}
