import { readStoredFilters, SAVED_SEARCH } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { findNewMatches } from '../search';
import { knownMatches, type SavedSearchRow } from './tables';

/** Other people's live listings that were published after a time, newest first. */
export async function matchesAfter(context: Context, search: SavedSearchRow, after: Date) {
  const matches = await findNewMatches(context, readStoredFilters(search.filters), {
    after,
    exceptUserId: search.user_id,
    limit: SAVED_SEARCH.mostCounted + 1,
  });
  return matches.map(({ id }) => id);
}

/**
 * Records the matches that its owner does not know of yet, and answers them, newest first. The
 * table's key lets only one transaction have each, whichever search or server it comes from.
 */
export async function claimMatches(context: Context, search: SavedSearchRow): Promise<number[]> {
  const ids = await matchesAfter(context, search, search.alerts_after);
  if (ids.length === 0) return [];

  const { user_id } = search;
  const known_at = new Date(context.now());
  const rows = await context
    .db()
    .insert(knownMatches)
    // In one order everywhere, so that two transactions cannot wait for each other.
    .values(ids.toSorted((a, b) => a - b).map((listing_id) => ({ user_id, listing_id, known_at })))
    .onConflictDoNothing()
    .returning({ id: knownMatches.listing_id });

  const claimed = new Set(rows.map(({ id }) => id));
  return ids.filter((id) => claimed.has(id));
}
