import type { Synonyms } from './abbreviations';
import type { Lexicon } from './lexicon';
import { findPhrases, phrasesAt } from './phrases';
import { beforeTelex } from './telex';
import { isNumber, keyOf, type Word } from './words';

/** Ways to have one part of a search: a listing needs all the terms of any one. */
export type Need = string[][];

const synonymTerm = ({ forms: [name = ''] }: Synonyms) => `=${keyOf(name)}`;

/** One term for each two neighbouring words that pass the test. */
export function pairTerms(
  words: readonly Word[],
  test: (first: Word, second: Word) => boolean = () => true,
): string[] {
  const terms: string[] = [];
  let first: Word | undefined;
  for (const second of words) {
    if (first && test(first, second)) terms.push(`${first.key} ${second.key}`);
    first = second;
  }
  return terms;
}

export function accentTerms(words: readonly Word[]): string[] {
  return words.filter(({ marks }) => marks).map(({ key, marks }) => `${key}~${marks}`);
}

/** The words themselves, side by side. Only a title's terms hold every such pair. */
export function phraseTerms(words: readonly Word[]): string[] {
  return [...words.map(({ key }) => key), ...pairTerms(words)];
}

const isMixed = (first: Word, second: Word) => isNumber(first) !== isNumber(second);

/** "cx5" and "CX-5" are one name, which a "CX-8" with 5 seats does not have. */
const isOneName = (first: Word, second: Word) =>
  isMixed(first, second) && ['', '-'].includes(second.gap);

/** Keeps each figure beside its word: "quận 7" is not in "Quận 3, 7 tầng". */
export function figureTerms(words: readonly Word[]): string[] {
  return pairTerms(words, isMixed);
}

/** What a text can be found by, in a listing of the given root category. */
export function textTerms(words: readonly Word[], lexicon: Lexicon, rootId: number): string[] {
  const terms = [...words.map(({ key }) => key), ...accentTerms(words), ...figureTerms(words)];
  for (const index of words.keys()) {
    for (const { values } of phrasesAt(words, index, lexicon.synonyms)) {
      terms.push(...values.filter(({ within = rootId }) => within === rootId).map(synonymTerm));
    }
  }
  return terms;
}

/** A title also holds all its pairs, and the names that Telex may have garbled in it. */
export function titleTerms(words: readonly Word[], lexicon: Lexicon, rootId: number): string[] {
  return [...textTerms(words, lexicon, rootId), ...pairTerms(words), ...words.flatMap(beforeTelex)];
}

/** What a stretch of keywords asks of a listing's terms. */
export function needsOf(words: readonly Word[], { synonyms }: Lexicon): Need[] {
  const phrases = findPhrases(words, synonyms);
  const phraseAt = (index: number) => phrases.find(({ from, to }) => from <= index && index < to);

  return words.flatMap((word, index): Need[] => {
    const phrase = phraseAt(index);
    if (!phrase) {
      const withLast = words.slice(phraseAt(index - 1) ? index : Math.max(index - 1, 0), index + 1);
      return [[[word.key, ...pairTerms(withLast, isOneName)]]];
    }
    if (phrase.from < index) return [];

    const own = words.slice(phrase.from, phrase.to);
    const asTyped = [...own.map(({ key }) => key), ...figureTerms(own)];
    return [[asTyped, ...phrase.values.map((it) => [synonymTerm(it)])]];
  });
}
