import { accentTerms, type Need, needsOf, pairTerms, type Word } from '@chophien/domain/query';
import { type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { LEXICON } from './language';
import { sampleMatches } from './queries';
import { searchDocuments } from './tables';
import { meets } from './tsquery';

const SAMPLE_SIZE = 200;

/** How well the best listing bears out some words. In a title, each pair and accent adds one. */
export const EVIDENCE = { none: 0, inListing: 1, inTitle: 2 } as const;

export interface Wording {
  /** The whole search. */
  words: Word[];
  /** Those of its words that a listing must have. */
  required: Word[];
  /** One of them that must also stand beside a neighbour, in a title. */
  anchored?: Word;
}

function needsIn({ words, required, anchored }: Wording): Need[] {
  const needs = required.flatMap((word) => needsOf([word], LEXICON));
  const pairs = pairTerms(words, (...pair) => pair.some((word) => word === anchored));
  return pairs.length > 0 ? [...needs, pairs.map((pair) => [pair])] : needs;
}

/** The wording that listings bear out best, by one bounded query. The earlier wins a tie. */
export async function bestAttested<T extends Wording>(context: Context, wordings: T[]) {
  if (wordings.length === 0) return undefined;
  const where = meets(searchDocuments.terms, ...wordings.map(needsIn));
  const sample = sampleMatches(context, where, SAMPLE_SIZE);

  const scoreOf = (wording: Wording): SQL => {
    const needs = needsIn(wording);
    const signs = sql`${sql.param([...pairTerms(wording.words), ...accentTerms(wording.words)])}::text[]`;
    const [terms, title] = [sql`sample.terms`, sql`sample.title_terms`];
    return sql`coalesce(max(case when ${meets(terms, needs)} then
      1 + ${meets(title, needs)}::int * (1 + length(${title}) - length(ts_delete(${title}, ${signs})))
    end), 0)`;
  };
  const [row] = await context
    .db()
    .select({ scores: sql<number[]>`array[${sql.join(wordings.map(scoreOf), sql`, `)}]` })
    .from(sample);

  const scores = row?.scores ?? [];
  const evidence = Math.max(...scores);
  const best = wordings[scores.indexOf(evidence)];
  return best && { ...best, evidence };
}
