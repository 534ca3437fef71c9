import {
  accentTerms,
  type Need,
  needsOf,
  pairTerms,
  phraseTerms,
  runsOutside,
} from '@chophien/domain/query';
import { asc, desc, isNull, ne, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { listings } from '../listing';
import { LEXICON } from './language';
import { asTitled, asUnderstood, isInterpreted, keywordsOf, type Plan } from './plan';
import { searchDocuments } from './tables';
import { meets } from './tsquery';

/** It ends every order, with the id so that pages never overlap. */
export const LATEST_FIRST = [desc(listings.pushed_at), desc(listings.id)];

/** Dollars cannot be compared with đồng, so they follow them. No price comes last. */
const COMPARABLE_FIRST = [asc(isNull(listings.price)), asc(ne(listings.currency, 'VND'))];

/** From this many words on, a title that has them all may be the very one that is wanted. */
const TELLING_WORD_COUNT = 3;

const { terms, title_terms } = searchDocuments;

function mostOf(wanted: string[], vector: PgColumn): SQL[] {
  if (wanted.length === 0) return [];
  return [
    desc(sql`length(${vector}) - length(ts_delete(${vector}, ${sql.param(wanted)}::text[]))`),
  ];
}

function mostInTitle(needs: Need[]): SQL[] {
  const hits = needs.map((need) => sql`${meets(title_terms, [need])}::int`);
  return hits.length > 0 ? [desc(sql.join(hits, sql` + `))] : [];
}

/** "ô tô" wants cars before a house on a "hẻm ô tô", but a quoted title wants its listing. */
function bestReadingFirst(plan: Plan): SQL[] {
  if (!isInterpreted(plan)) return [];
  const understood = desc(sql`coalesce(${asUnderstood(plan)}, false)`);
  const titled = desc(asTitled(plan));
  const keywordCount = keywordsOf(plan).flat().length;
  if (plan.words.length < TELLING_WORD_COUNT || keywordCount === 0) return [understood, titled];
  if (keywordCount > 1) return [titled, understood];
  return [desc(meets(title_terms, [[phraseTerms(plan.words)]])), understood, titled];
}

function bestMatchFirst(plan: Plan): SQL[] {
  const runs = runsOutside(plan.words, plan.guesses);
  const accents = accentTerms(runs.flat());
  const pairs = runs.flatMap((run) => pairTerms(run));
  return [
    ...bestReadingFirst(plan),
    ...mostInTitle(runs.flatMap((run) => needsOf(run, LEXICON))),
    ...mostOf(accents, title_terms),
    ...mostOf(accents, terms),
    ...mostOf(pairs, title_terms),
  ];
}

export function orderOf(plan: Plan): SQL[] {
  switch (plan.filters.sort ?? 'relevance') {
    case 'relevance':
      return [...bestMatchFirst(plan), desc(searchDocuments.vip_tier), ...LATEST_FIRST];
    case 'newest':
      return LATEST_FIRST;
    case 'price_asc':
      return [...COMPARABLE_FIRST, asc(listings.price), ...LATEST_FIRST];
    case 'price_desc':
      return [...COMPARABLE_FIRST, desc(listings.price), ...LATEST_FIRST];
  }
}
