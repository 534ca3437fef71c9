import {
  CATEGORY,
  DAY_MS,
  type ListingState,
  type MyListingCounts,
  type MyListingWebsite,
  matchesOwnSearch,
  UNDELETE_DAYS,
  WEBSITE,
} from '@chophien/domain';
import { and, desc, eq, gt, inArray, ne, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings, stateOf } from '../listing';

interface Narrowing {
  website?: MyListingWebsite;
  q?: string;
}

function websiteOf(rootId: number): MyListingWebsite {
  if (rootId === CATEGORY.property) return WEBSITE.property;
  return rootId === CATEGORY.job ? WEBSITE.jobs : WEBSITE.main;
}

/**
 * A user's listings in outline, the last posted first. Search knows only live ones, and one person
 * has few enough to match here.
 */
export async function outlineMine(context: Context, userId: number, { website, q }: Narrowing) {
  const { id, title, category_id, state, expires_at, deleted_at } = listings;
  const now = context.now();
  const canReturn = gt(deleted_at, new Date(now - UNDELETE_DAYS * DAY_MS));
  const rows = await context
    .db()
    .select({ id, title, category_id, state, expires_at })
    .from(listings)
    .where(and(eq(listings.user_id, userId), or(ne(state, 'deleted'), canReturn)))
    .orderBy(desc(id));

  return rows
    .filter((row) => !q || matchesOwnSearch(row, q))
    .map((row) => ({ id: row.id, state: stateOf(row, now), website: websiteOf(row.category_id) }))
    .filter((row) => !website || row.website === website);
}

export function countByState(outline: { state: ListingState }[]): MyListingCounts {
  const counts = { active: 0, waiting: 0, rejected: 0, expired: 0, hidden: 0, deleted: 0 };
  for (const { state } of outline) counts[state] += 1;
  return counts;
}

export function loadRows({ db }: Context, ids: number[]) {
  return db().select().from(listings).where(inArray(listings.id, ids)).orderBy(desc(listings.id));
}
