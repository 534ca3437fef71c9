import { FEATURED_FLAGS, type SearchFilters } from '@chophien/domain';
import { and, asc, desc, gt, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, listings } from '../listing';
import { LATEST_FIRST, orderOf } from './order';
import { whereOf } from './plan';
import { countMatches, findPage, findResults, isOwnDocument, type Page } from './queries';
import { searchDocuments } from './tables';
import { understand } from './understand';

export async function findListings(context: Context, filters: SearchFilters, page: Page) {
  const plan = await understand(context, filters);
  return { ...(await findResults(context, plan, page)), total_is_exact: true };
}

export async function findIds(context: Context, filters: SearchFilters, limit: number) {
  const plan = await understand(context, filters);
  const items = await findPage(context, whereOf(plan), orderOf(plan), { limit, offset: 0 });
  return items.map(({ id }) => id);
}

/** The filters, with the categories, places and prices that `q` names among them. */
export async function readFilters(
  context: Context,
  filters: SearchFilters,
): Promise<SearchFilters> {
  const { guesses } = await understand(context, filters);
  return Object.assign({ ...filters }, ...guesses.map((guess) => guess.filters));
}

export async function findLatest(context: Context, page: Page, filters: SearchFilters = {}) {
  return findPage(context, whereOf(await understand(context, filters)), LATEST_FIRST, page);
}

export async function findFeaturedPage(
  context: Context,
  page: Page,
  filters: SearchFilters = {},
  reverse = false,
) {
  const plan = await understand(context, filters);
  const where = and(whereOf(plan), sql`${listings.services} & ${FEATURED_FLAGS} <> 0`);
  const order = reverse ? [asc(listings.pushed_at), asc(listings.id)] : LATEST_FIRST;
  return {
    items: await findPage(context, where, order, page),
    total: await countMatches(context, where),
  };
}

export async function findFeatured(
  context: Context,
  page: Page,
  filters: SearchFilters = {},
  reverse = false,
) {
  return (await findFeaturedPage(context, page, filters, reverse)).items;
}

export async function findNewMatches(
  context: Context,
  filters: SearchFilters,
  { after, exceptUserId, limit }: { after: Date; exceptUserId: number; limit: number },
) {
  const where = whereOf(await understand(context, filters));
  const isNew = and(gt(listings.published_at, after), ne(listings.user_id, exceptUserId));
  return context
    .db()
    .select({ id: listings.id, published_at: listings.published_at })
    .from(listings)
    .innerJoin(searchDocuments, isOwnDocument)
    .where(and(isLive(context.now()), where, isNew))
    .orderBy(desc(listings.published_at), desc(listings.id))
    .limit(limit);
}
