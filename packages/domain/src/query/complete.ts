import { isNumber, textOf, toWords, type Word } from './words';

const MAX_ADDED_WORDS = 2;

/** Figures in a row with this many digits may be a phone number, however it is spaced. */
const PHONE_DIGITS = 7;

export interface Completion {
  text: string;
  /** Indexes of the titles that have it. */
  titles: number[];
}

function phoneWords(words: readonly Word[]): Set<Word> {
  const runs: Word[][] = [[]];
  for (const word of words) {
    if (isNumber(word)) runs.at(-1)?.push(word);
    else runs.push([]);
  }
  const isLong = (run: Word[]) => run.map(({ key }) => key).join('').length >= PHONE_DIGITS;
  return new Set(runs.filter(isLong).flat());
}

/** Whether the words start as those typed do, of which the last may be unfinished. */
export function startsAsTyped(words: readonly Word[], typed: readonly Word[]): boolean {
  return typed.every(({ key }, at) =>
    at === typed.length - 1 ? words[at]?.key.startsWith(key) : words[at]?.key === key,
  );
}

/** A phrase ends at punctuation, but not inside "2PN" or "3,5", nor before the unit of "5 tỷ". */
function phrasesIn(title: string, typed: readonly Word[]): Word[][] {
  const words = toWords(title);
  const from = words.findIndex((_, at) => startsAsTyped(words.slice(at), typed));
  if (from < 0) return [];

  const hidden = phoneWords(words);
  const phrases: Word[][] = [];
  for (let to = from + typed.length; phrases.length <= MAX_ADDED_WORDS; to++) {
    const [phrase, next] = [words.slice(from, to), words[to]];
    if (phrase.some((word) => hidden.has(word))) break;
    if (next && !/\s/.test(next.gap) && next.gap.length <= 1) continue;
    phrases.push(phrase);
    if (next?.gap.trim() !== '') break;
  }
  return phrases;
}

function hasTypedAccents(phrase: readonly Word[], typed: readonly Word[]): boolean {
  return typed.every(({ marks }, at) => [...marks].every((it) => phrase[at]?.marks.includes(it)));
}

/** How the titles go on from what was typed: those with the typed accents, then the commonest. */
export function completionsOf(typed: readonly Word[], titles: readonly string[]): Completion[] {
  const found = new Map<string, Completion & { fits: boolean; isPlain: boolean; keys: string }>();
  for (const [index, title] of titles.entries()) {
    for (const phrase of phrasesIn(title, typed)) {
      const spelling = phrase.map(({ key, marks }) => key + marks).join(' ');
      const completion = found.get(spelling) ?? {
        text: textOf(phrase).toLowerCase().replace(/\s+/g, ' '),
        titles: [],
        fits: hasTypedAccents(phrase, typed),
        isPlain: phrase.every(({ marks }) => marks === ''),
        keys: phrase.map(({ key }) => key).join(' '),
      };
      completion.titles.push(index);
      found.set(spelling, completion);
    }
  }

  const all = [...found.values()];
  const accented = new Set(all.filter(({ isPlain }) => !isPlain).map(({ keys }) => keys));
  return all
    .filter(({ isPlain, keys }) => !(isPlain && accented.has(keys)))
    .sort((a, b) => Number(b.fits) - Number(a.fits) || b.titles.length - a.titles.length)
    .map(({ text, titles }) => ({ text, titles }));
}
