import { isSyllable } from './syllable';
import { overlaps, type Span, toWords, type Word } from './words';

const LONGEST_PHRASE = 8;

/** The first letters of each phrase are an entry too, so that most words are passed over at once. */
const OPENING_LENGTH = 5;

interface Entry<T> {
  words: Word[];
  value: T;
}

/** Phrases by their letters without spaces, so that "airblade" and "hanoi" are found too. */
export type Phrases<T> = ReadonlyMap<string, Entry<T>[]>;

export interface Found<T> extends Span {
  values: T[];
}

export function indexPhrases<T>(phrases: readonly (readonly [string, T])[]): Phrases<T> {
  const index = new Map<string, Entry<T>[]>();
  for (const [phrase, value] of phrases) {
    const words = toWords(phrase);
    const letters = words.map(({ key }) => key).join('');
    index.set(letters, [...(index.get(letters) ?? []), { words, value }]);

    const opening = letters.slice(0, OPENING_LENGTH);
    if (!index.has(opening)) index.set(opening, []);
  }
  return index;
}

/** Words may be run together but not cut ("ma can" is no Macan), and typed accents must be right. */
function spells(typed: readonly Word[], phrase: readonly Word[]): boolean {
  const rest = [...phrase];
  return typed.every(({ key, marks }) => {
    const parts: Word[] = [];
    const letters = () => parts.map((part) => part.key).join('');
    while (rest.length > 0 && letters().length < key.length) parts.push(...rest.splice(0, 1));

    const accents = parts.flatMap((part) => [...part.marks]).sort();
    const isOwnWord = parts.length > 1 && isSyllable(key);
    return letters() === key && !isOwnWord && (marks === '' || marks === accents.join(''));
  });
}

/** The phrases that start at a word, longest first. */
export function phrasesAt<T>(
  words: readonly Word[],
  from: number,
  phrases: Phrases<T>,
): Found<T>[] {
  const found: Found<T>[] = [];
  let letters = '';
  for (let to = from + 1; to <= Math.min(from + LONGEST_PHRASE, words.length); to++) {
    letters += words[to - 1]?.key;
    if (letters.length >= OPENING_LENGTH && !phrases.has(letters.slice(0, OPENING_LENGTH))) break;
    const entries = phrases.get(letters)?.filter((it) => spells(words.slice(from, to), it.words));
    if (entries?.length) {
      found.unshift({ from, to, values: [...new Set(entries.map(({ value }) => value))] });
    }
  }
  return found;
}

/** The longest phrases from left to right, none inside another or inside what is `taken`. */
export function findPhrases<T>(
  words: readonly Word[],
  phrases: Phrases<T>,
  taken: readonly Span[] = [],
): Found<T>[] {
  const found: Found<T>[] = [];
  for (let at = 0; at < words.length; ) {
    const longest = phrasesAt(words, at, phrases).find((span) => !overlaps(taken, span));
    if (longest) found.push(longest);
    at = longest?.to ?? at + 1;
  }
  return found;
}
