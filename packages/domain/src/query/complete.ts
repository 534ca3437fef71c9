import { isNumber, textOf, toWords, type Word } from './words';

const MAX_ADDED_WORDS = 2;

/** Figures in a row with this many digits may be a phone number, however it is spaced. */
const PHONE_DIGITS = 7;

interface Completion {
  phrase: Word[];
  uses: number;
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

/** A phrase stops at punctuation, but never inside "2PN" or "3,5". */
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

/** Accents that are yet to be typed do not count against a phrase. */
export function hasTypedAccents(phrase: readonly Word[], typed: readonly Word[]): boolean {
  return typed.every(({ marks }, at) => [...marks].every((it) => phrase[at]?.marks.includes(it)));
}

const keysOf = (phrase: Word[]) => phrase.map(({ key }) => key).join(' ');
const isAccented = (phrase: Word[]) => phrase.some(({ marks }) => marks !== '');

/** How the titles go on from what was typed: those with the typed accents, then the commonest. */
export function completionsOf(typed: readonly Word[], titles: readonly string[]): string[] {
  const found = new Map<string, Completion>();
  for (const phrase of titles.flatMap((title) => phrasesIn(title, typed))) {
    const spelling = phrase.map(({ key, marks }) => key + marks).join(' ');
    const known = found.get(spelling) ?? { phrase, uses: 0 };
    found.set(spelling, { ...known, uses: known.uses + 1 });
  }

  const all = [...found.values()];
  const accented = new Set(
    all
      .map(({ phrase }) => phrase)
      .filter(isAccented)
      .map(keysOf),
  );
  const fit = ({ phrase }: Completion) => Number(hasTypedAccents(phrase, typed));
  return all
    .filter(({ phrase }) => isAccented(phrase) || !accented.has(keysOf(phrase)))
    .sort((a, b) => fit(b) - fit(a) || b.uses - a.uses)
    .map(({ phrase }) => textOf(phrase).toLowerCase().replace(/\s+/g, ' '));
}
