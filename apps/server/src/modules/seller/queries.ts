import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { and, count, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, listings, loadSummaries } from '../listing';

/** Even a count would tie an anonymous listing to its seller. */
function shownFor({ now }: Context, userId: number) {
  return and(eq(listings.user_id, userId), eq(listings.is_anonymous, false), isLive(now()));
}

/** Ids can be counted through, so someone who has only ever bought must have no page. */
export async function hasPostedOpenly({ db }: Context, userId: number): Promise<boolean> {
  const rows = await db()
    .select({ id: listings.id })
    .from(listings)
    .where(and(eq(listings.user_id, userId), eq(listings.is_anonymous, false)))
    .limit(1);
  return rows.length > 0;
}

export async function countByCategory(context: Context, userId: number) {
  const rows = await context
    .db()
    .select({ id: listings.category_id, total: count() })
    .from(listings)
    .where(shownFor(context, userId))
    .groupBy(listings.category_id);

  return CATEGORY_TREE.flatMap(({ id, name }) =>
    rows.filter((row) => row.id === id).map(({ total }) => ({ id, name, total })),
  ).sort((a, b) => b.total - a.total);
}

interface Page {
  category_id?: number;
  limit: number;
  offset: number;
}

export async function shownListingsOf(context: Context, userId: number, page: Page) {
  const { category_id, limit, offset } = page;
  const inCategory = category_id ? eq(listings.category_id, category_id) : undefined;
  const isShown = and(shownFor(context, userId), inCategory);
  const rows = await context
    .db()
    .select({ id: listings.id })
    .from(listings)
    .where(isShown)
    .orderBy(desc(listings.pushed_at), desc(listings.id))
    .limit(limit)
    .offset(offset);
  const ids = rows.map(({ id }) => id);
  return {
    items: await loadSummaries(context, ids),
    total: await context.db().$count(listings, isShown),
  };
}
