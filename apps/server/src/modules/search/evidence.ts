import { accentTerms, needsOf, pairTerms, type Word } from '@chophien/domain/query';
import { type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { LEXICON } from './language';
import { allOf, anyOf, type Condition, needing, toSql } from './scan/condition';
import { selectJson } from './scan/prepared';
import { sampleMatches } from './scan/scan';
import { EVERYTHING, narrowed } from './scan/selection';
import { searchDocuments } from './tables';
import { inTitle, needInTitle } from './terms';

const SAMPLE_SIZE = 200;

/** How well the best listing bears out some words. In a title, each pair and accent adds one. */
export const EVIDENCE = { none: 0, inListing: 1, inTitle: 2 } as const;

interface Wording {
  /** The whole search. */
  words: Word[];
  /** Those of its words that a listing must have. */
  required: Word[];
  /** One of them that must also stand beside a neighbour, in a title. */
  anchored?: Word;
}

type Place = 'inListing' | 'inTitle';

function conditionIn(place: Place, { words, required, anchored }: Wording): Condition {
  const needs = required.flatMap((word) => needsOf([word], LEXICON));
  const pairs = pairTerms(words, (...pair) => pair.some((word) => word === anchored));
  return allOf(
    needing(place === 'inTitle' ? needs.map(needInTitle) : needs),
    needing(pairs.length > 0 ? [pairs.map((pair) => [inTitle(pair)])] : []),
  );
}

function scoreOf(wording: Wording): SQL {
  const { terms } = searchDocuments;
  const signs = [...pairTerms(wording.words), ...accentTerms(wording.words)].map(inTitle);
  const signCount = sql`length(${terms}) - length(ts_delete(${terms}, ${sql.param(signs)}::text[]))`;
  return sql`coalesce(max(case
    when ${toSql(conditionIn('inTitle', wording))} then 2 + ${signCount}
    when ${toSql(conditionIn('inListing', wording))} then 1
  end), 0)`;
}

/** The wording that listings bear out best, by one bounded query. The earlier wins a tie. */
export async function bestAttested<T extends Wording>(
  context: Context,
  wordings: T[],
  place: Place,
) {
  if (wordings.length === 0) return undefined;
  const selection = narrowed(EVERYTHING, anyOf(...wordings.map((it) => conditionIn(place, it))));
  const sample = sampleMatches(context.now(), { selection, limit: SAMPLE_SIZE, value: sql`terms` });

  const scores = await selectJson<number[]>(
    context,
    sql`select to_json(array[${sql.join(wordings.map(scoreOf), sql`, `)}])
        from (select value as terms from ${sample}) as ${searchDocuments}`,
  );
  const evidence = Math.max(...scores);
  const best = wordings[scores.indexOf(evidence)];
  return best && { ...best, evidence };
}
