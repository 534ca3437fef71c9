import type { Letter } from './letters';

export interface Span {
  start: number;
  end: number;
}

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
  // "s ú n g" is one word, but "su ng" is two.
  const isSplit = gaps.includes('none') && gaps.some((gap) => gap === 'space' || gap === 'stop');
  const isOnlyStandIns = !taken.some(({ base }) => word.some((letter) => letter.base === base));
  return isSplit || isOnlyStandIns ? null : taken;
}

/** Accents may be left out, but another accent makes another word: "sừng" is not "súng". */
function fitsAccents(taken: Letter[], word: Letter[], needsAll: boolean): boolean {
  const [written, wanted] = [marksOf(taken), marksOf(word)];
  if (needsAll && written.size < wanted.size) return false;
  return [...written].every((mark) => wanted.has(mark));
}

function matchAt(text: Letter[], from: number, words: Letter[][], needsAccents: boolean) {
  let at = from;
  for (const word of words) {
    if (at > from && text[at]?.gap === 'stop') return null;
    const taken = takeWord(text, at, word);
    if (!taken || !fitsAccents(taken, word, needsAccents)) return null;
    at += taken.length;
  }
  return text[at]?.gap === 'none' ? null : (text[at - 1]?.end ?? null);
}

/** Every place where the words stand whole and in a row. */
export function findPhrase(text: Letter[], words: Letter[][], needsAccents = false): Span[] {
  const first = words[0]?.[0];
  if (!first) return [];

  const spans: Span[] = [];
  text.forEach((letter, from) => {
    if (letter.gap === 'none' || !readsAs(letter, first)) return;
    const end = matchAt(text, from, words, needsAccents);
    if (end !== null) spans.push({ start: letter.start, end });
  });
  return spans;
}
