import type { Letter } from './letters';

export interface Span {
  start: number;
  end: number;
}

/** How many of a word's accents must be written. */
export type AccentRule = 'any' | 'all' | 'all_or_none';

const STAND_INS: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  '@': 'a',
  $: 's',
  j: 'i',
};

const marksOf = (letters: Letter[]) => new Set(letters.flatMap(({ marks }) => marks));

const readsAs = (letter: Letter | undefined, { base }: Letter) =>
  letter !== undefined && (letter.base === base || STAND_INS[letter.base] === base);

/** The letters that spell `word` from `from` on, however they are stretched or parted. */
function takeWord(text: Letter[], from: number, word: Letter[]): Letter[] | null {
  let at = from;
  for (const [place, wanted] of word.entries()) {
    if (!readsAs(text[at], wanted)) return null;
    at += 1;
    if (word[place + 1]?.base === wanted.base) continue;
    while (text[at]?.gap === 'none' && text[at]?.base === wanted.base) at += 1;
  }

  const taken = text.slice(from, at);
  const gaps = taken.slice(1).map(({ gap }) => gap);
  const isGenuine = ({ base }: Letter) => word.some((letter) => letter.base === base);
  // "s ú n g" and "sú.ng" are one word, but "su ng" and "Gò Vấp,3 tầng" hold none.
  const isSplit =
    gaps.includes('none') &&
    taken
      .slice(1)
      .some((each) => each.gap !== 'none' && (each.gap !== 'symbol' || !isGenuine(each)));
  return isSplit || !taken.some(isGenuine) ? null : taken;
}

/** Accents may be left out, but another accent makes another word: "sừng" is not "súng". */
function fitsAccents(taken: Letter[], word: Letter[], rule: AccentRule): boolean {
  const [written, wanted] = [marksOf(taken), marksOf(word)];
  const mayLack = rule === 'any' || (rule === 'all_or_none' && written.size === 0);
  if (!mayLack && written.size < wanted.size) return false;
  return [...written].every((mark) => wanted.has(mark));
}

function matchAt(text: Letter[], from: number, words: Letter[][], rule: AccentRule) {
  let at = from;
  for (const word of words) {
    if (at > from && text[at]?.gap === 'stop') return null;
    const taken = takeWord(text, at, word);
    if (!taken || !fitsAccents(taken, word, rule)) return null;
    at += taken.length;
  }
  return text[at]?.gap === 'none' ? null : (text[at - 1]?.end ?? null);
}

/** A text's letters, and where its words start, by the letter that each start may be read as. */
export interface IndexedText {
  letters: Letter[];
  starts: Map<string, { from: number; start: number }[]>;
}

/** So that each of some hundred terms is tried at a few places, and not at every letter. */
export function indexText(letters: Letter[]): IndexedText {
  const starts: IndexedText['starts'] = new Map();
  for (const [from, { base, gap, start }] of letters.entries()) {
    if (gap === 'none') continue;
    for (const reading of [base, STAND_INS[base] ?? []].flat()) {
      const places = starts.get(reading) ?? [];
      places.push({ from, start });
      starts.set(reading, places);
    }
  }
  return { letters, starts };
}

/** Every place where the words stand whole and in a row. */
export function findPhrase(text: IndexedText, words: Letter[][], rule: AccentRule): Span[] {
  const first = words[0]?.[0];
  if (!first) return [];

  const spans: Span[] = [];
  for (const { from, start } of text.starts.get(first.base) ?? []) {
    const end = matchAt(text.letters, from, words, rule);
    if (end !== null) spans.push({ start, end });
  }
  return spans;
}
