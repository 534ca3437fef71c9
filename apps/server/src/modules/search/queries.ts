import { FEATURED_FLAGS, type SearchFilters } from '@chophien/domain';
import { and, count, eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, listings, loadSummaries } from '../listing';
import { matching } from './filters';
import { LATEST_FIRST, orderOf } from './order';
import { searchDocuments } from './tables';

interface Page {
  limit: number;
  offset: number;
}

const isOwnDocument = eq(searchDocuments.listing_id, listings.id);

async function findPage(context: Context, where: SQL | undefined, order: SQL[], page: Page) {
  const rows = await context
    .db()
    .select({ id: listings.id })
    .from(listings)
    .innerJoin(searchDocuments, isOwnDocument)
    .where(and(isLive(context.now()), where))
    .orderBy(...order)
    .limit(page.limit)
    .offset(page.offset);
  return loadSummaries(
    context,
    rows.map(({ id }) => id),
  );
}

async function countMatches({ db, now }: Context, where: SQL | undefined): Promise<number> {
  const [row] = await db()
    .select({ total: count() })
    .from(listings)
    .innerJoin(searchDocuments, isOwnDocument)
    .where(and(isLive(now()), where));
  return row?.total ?? 0;
}

export async function search(context: Context, query: SearchFilters & Page) {
  const where = matching(query);
  const [items, total] = await Promise.all([
    findPage(context, where, orderOf(query), query),
    countMatches(context, where),
  ]);
  return { items, total };
}

export function findLatest(context: Context, page: Page) {
  return findPage(context, undefined, LATEST_FIRST, page);
}

export function findFeatured(context: Context, page: Page) {
  return findPage(context, sql`${listings.services} & ${FEATURED_FLAGS} <> 0`, LATEST_FIRST, page);
}
