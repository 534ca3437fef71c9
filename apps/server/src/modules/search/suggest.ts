import type { SearchFilters } from '@chophien/domain';
import { completionsOf, phraseTerms, toWords, type Word } from '@chophien/domain/query';
import { sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { having } from './scan/condition';
import { selectJson } from './scan/prepared';
import { sampleMatches } from './scan/scan';
import { LONG_WINDOW } from './scan/walk';
import { type Suggestion, suggestNames } from './suggestNames';
import { inTitle } from './terms';

const TITLE_COUNT = 40;
const MAX_SUGGESTIONS = 8;

/** Longer text is no longer being completed, and its phrases would pass the limit of a query. */
const MAX_WORDS = 10;

/** Titles that have the words side by side, of which the last may be unfinished. */
function sampleTitles(context: Context, typed: Word[], categoryId?: number): Promise<string[]> {
  const unfinished = typed
    .slice(-2)
    .map(({ key }) => key)
    .join(' ');
  const condition = having(...[`${unfinished}*`, ...phraseTerms(typed.slice(0, -1))].map(inTitle));
  const found = sampleMatches(context.now(), {
    selection: { categoryId, facets: [], condition },
    limit: TITLE_COUNT,
    // For a prefix, the index gathers every match before it gives the first.
    window: LONG_WINDOW,
  });
  return selectJson(
    context,
    sql`select coalesce(json_agg((select title from ${listings} where id = listing_id)), '[]') from ${found}`,
  );
}

/** Searches that complete what is being typed. Each comes from live listings, and so finds them. */
export async function suggest(
  context: Context,
  { q = '', category_id }: SearchFilters,
): Promise<Suggestion[]> {
  const typed = toWords(q);
  if (typed.length === 0 || typed.length > MAX_WORDS) return [];

  const [titles, names] = await Promise.all([
    sampleTitles(context, typed, category_id),
    suggestNames(context, typed, category_id),
  ]);
  const phrases = completionsOf(typed, titles)
    .slice(0, MAX_SUGGESTIONS - names.length)
    .map((label) => ({ label, filters: { q: label, category_id } }));
  return [...phrases, ...names];
}
