import { accentTerms, needsOf, pairTerms, runsOutside, type Word } from '@chophien/domain/query';
import { LEXICON } from './language';
import { asTitled, asUnderstood, isInterpreted, keywordsOf, type Plan, titlePhrase } from './plan';
import { type Condition, having, needing } from './scan/condition';
import type { Criterion } from './scan/score';
import { inTitle, needInTitle } from './terms';

/** From this many words on, a title that has them all may be the very one that is wanted. */
const TELLING_WORD_COUNT = 3;

/** "ô tô" wants cars before a house on a "hẻm ô tô", but a quoted title wants its listing. */
function bestReadingFirst(plan: Plan): Condition[] {
  if (!isInterpreted(plan)) return [];
  const [understood, titled] = [asUnderstood(plan), asTitled(plan)];
  const keywordCount = keywordsOf(plan).flat().length;
  if (plan.words.length < TELLING_WORD_COUNT || keywordCount === 0) return [understood, titled];
  if (keywordCount > 1) return [titled, understood];
  return [titlePhrase(plan.words), understood, titled];
}

/** Each term once, with the words that it stands for. */
function distinct(words: Word[][], termsOf: (words: Word[]) => string[]): [string, Word[]][] {
  return [...new Map(words.flatMap((it) => termsOf(it).map((term) => [term, it] as const)))];
}

/** Its words follow from the term, but naming them lets the index find better matches sooner. */
const titled = ([term, words]: [string, Word[]]) =>
  having(...[term, ...words.map(({ key }) => key)].map(inTitle));

/** What makes one match better than another, the weightiest first. */
export function criteriaOf(plan: Plan): Criterion[] {
  const runs = runsOutside(plan.words, plan.guesses);
  const accents = distinct(
    runs.flat().map((word) => [word]),
    accentTerms,
  );
  const pairs = distinct(
    runs.flatMap((run) => run.map((_, at) => run.slice(at, at + 2))),
    pairTerms,
  );

  return [
    ...bestReadingFirst(plan).map((reading) => [reading]),
    runs.flatMap((run) => needsOf(run, LEXICON)).map((need) => needing([needInTitle(need)])),
    accents.map(titled),
    accents.map(([term]) => having(term)),
    pairs.map(titled),
  ].filter((criterion) => criterion.length > 0);
}
