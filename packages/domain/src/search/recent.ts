import { RECENT_SEARCH_LIMIT } from './schemas';

/** Puts a search first. The same words in another case count as the same search. */
export function rememberSearch(recent: readonly string[], q: string): string[] {
  const others = recent.filter((past) => past.toLowerCase() !== q.toLowerCase());
  return [q, ...others].slice(0, RECENT_SEARCH_LIMIT);
}
