import { and, count, eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, listings, loadSummaries } from '../listing';
import { orderOf } from './order';
import { type Plan, whereOf } from './plan';
import { searchDocuments } from './tables';

export interface Page {
  limit: number;
  offset: number;
}

export const isOwnDocument = eq(searchDocuments.listing_id, listings.id);

export async function findPage(context: Context, where: SQL | undefined, order: SQL[], page: Page) {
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

export async function countMatches({ db, now }: Context, where: SQL | undefined): Promise<number> {
  const [row] = await db()
    .select({ total: count() })
    .from(listings)
    .innerJoin(searchDocuments, isOwnDocument)
    .where(and(isLive(now()), where));
  return row?.total ?? 0;
}

/**
 * The `terms` and `title_terms` of up to `limit` live listings that match, in no order.
 * Shown a small limit, the planner would hope for early matches and read the whole table for a
 * word that is not there. A materialized query hides the limit, and still stops at it.
 */
export function sampleMatches({ db, now }: Context, where: SQL | undefined, limit: number): SQL {
  const matches = db()
    .select({ terms: searchDocuments.terms, title_terms: searchDocuments.title_terms })
    .from(listings)
    .innerJoin(searchDocuments, isOwnDocument)
    .where(and(isLive(now()), where));
  return sql`(with matches as materialized ${matches} select * from matches limit ${limit}) as sample`;
}

export async function countUpTo(context: Context, where: SQL | undefined, limit: number) {
  const sample = sampleMatches(context, where, limit);
  const [row] = await context.db().select({ total: count() }).from(sample);
  return row?.total ?? 0;
}

export async function hasMatch(context: Context, where: SQL | undefined): Promise<boolean> {
  return (await countUpTo(context, where, 1)) > 0;
}

export async function findResults(context: Context, plan: Plan, page: Page) {
  const where = whereOf(plan);
  const [items, total] = await Promise.all([
    findPage(context, where, orderOf(plan), page),
    countMatches(context, where),
  ]);
  return { items, total };
}
