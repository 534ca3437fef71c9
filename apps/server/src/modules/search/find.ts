import type { SearchFilters } from '@chophien/domain';
import { and, gt, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { loadSummaries } from '../listing';
import { periodOf } from './orders';
import { selectionOf } from './plan';
import { type Effort, findPage, lineupOf, type Page, UNCOUNTED } from './results';
import { scanValues } from './scan/matches';
import { narrowed } from './scan/selection';
import { searchDocuments } from './tables';
import { FEATURED } from './terms';
import { runUnderstood, understand } from './understand';

/** One page of results, and the plan that found it. */
export async function search(
  context: Context,
  filters: SearchFilters,
  page: Page,
  effort?: Effort,
) {
  const { plan, result } = await runUnderstood(context, filters, (it) =>
    findPage(context, lineupOf(it), page, effort),
  );
  const { ids, ...total } = result;
  return { plan, result: { items: await loadSummaries(context, ids), ...total } };
}

export async function findListings(context: Context, filters: SearchFilters, page: Page) {
  return (await search(context, filters, page)).result;
}

/** The first ids, in the filters' order. */
export async function findIds(context: Context, filters: SearchFilters, limit: number) {
  const { result } = await runUnderstood(context, filters, (plan) =>
    findPage(context, lineupOf(plan), { offset: 0, limit }, UNCOUNTED),
  );
  return result.ids;
}

export async function findLatest(context: Context, page: Page, filters: SearchFilters = {}) {
  return (await search(context, { ...filters, sort: 'newest' }, page, UNCOUNTED)).result.items;
}

/** The Nổi bật among a search's results: the latest push first, or reversed. */
export async function findFeaturedPage(
  context: Context,
  page: Page,
  filters: SearchFilters,
  isReversed?: boolean,
  effort?: Effort,
) {
  const all = selectionOf(await understand(context, filters));
  const selection = { ...all, facets: [FEATURED, ...all.facets] };
  const { ids, total } = await findPage(
    context,
    { selection, order: { by: 'pushed', isReversed } },
    page,
    effort,
  );
  return { items: await loadSummaries(context, ids), total };
}

export async function findFeatured(
  context: Context,
  page: Page,
  filters: SearchFilters = {},
  reverse = false,
) {
  return (await findFeaturedPage(context, page, filters, reverse, UNCOUNTED)).items;
}

/** Other people's listings that a search finds and that were published after a time, newest first. */
export async function findNewMatches(
  context: Context,
  filters: SearchFilters,
  { after, exceptUserId, limit }: { after: Date; exceptUserId: number; limit: number },
) {
  const { published, user_id } = searchDocuments;
  const check = and(gt(published, after.getTime()), ne(user_id, exceptUserId));
  const matches = await scanValues(context, {
    selection: narrowed(selectionOf(await understand(context, filters)), { needs: [], check }),
    order: { by: 'published', lowestSegment: periodOf(after.getTime()) },
    value: sql`${published}`,
    limit,
  });
  return matches.map(({ id, value }) => ({ id, published_at: new Date(value) }));
}
