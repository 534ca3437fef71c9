import { PATH } from '../site/constants';

export const SAVED_SEARCH = {
  /** Searches that one user may keep. */
  limit: 20,
  nameLength: 120,
  /** New matches are counted up to this many. */
  mostCounted: 99,
} as const;

export const SAVED_SEARCH_FAILURE_CODE = {
  limitReached: 'saved_search_limit',
  empty: 'saved_search_empty',
} as const;

export const ALERT_FREQUENCIES = ['instant', 'daily', 'off'] as const;
export type AlertFrequency = (typeof ALERT_FREQUENCIES)[number];

/** The address that resets a saved search's count of new matches and goes on to its results. */
export function openSavedSearchUrl(id: number): string {
  return `${PATH.savedSearches}?open=${id}`;
}

/** "7", or "99+" for a count that was cut short. */
export function formatMatchCount(count: number): string {
  return count > SAVED_SEARCH.mostCounted ? `${SAVED_SEARCH.mostCounted}+` : String(count);
}

/** A page's title as a search's name, shortened where it is too long for one. */
export function searchNameFrom(title: string): string {
  if (title.length <= SAVED_SEARCH.nameLength) return title;
  // The cut must not leave half of an emoji.
  return `${title.slice(0, SAVED_SEARCH.nameLength - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
