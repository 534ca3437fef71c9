import { foldWords } from '../text/fold';

export interface Word {
  /** As it was written. */
  text: string;
  /** Letters or digits only, equal for every spelling: no case, no accents, "ki" for "kỹ". */
  key: string;
  /** Its accents, wherever they stand, so that "hoà" equals "hòa". */
  marks: string;
  /** What stands between it and the word before. */
  gap: string;
}

/** The words from `from` up to, and not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** PostgreSQL refuses a term of 2 kB or more. */
const MAX_KEY_LENGTH = 64;

/** Letters and digits are separate words, so that "cx5" and "CX-5" are the same two. */
const WORD = /m2(?!\p{N})|\p{L}[\p{L}\p{M}]*|\p{N}+/giu;

/** Only a lone vowel has both spellings: "tai" and "tay" are different words. */
const LONE_Y = /^([hklmstv]|qu)y$/;

export function keyOf(text: string): string {
  return [...foldWords(text).join('').replace(LONE_Y, '$1i')].slice(0, MAX_KEY_LENGTH).join('');
}

export function marksOf(text: string): string {
  const letters = text.toLowerCase().normalize('NFD').replaceAll('ð', 'đ');
  return (letters.match(/[\u0300-\u036fđ]/g) ?? []).sort().slice(0, MAX_KEY_LENGTH).join('');
}

/** Texts repeat the same few thousand words, and normalising one costs far more than finding it. */
const MAX_REMEMBERED = 50_000;
const remembered = new Map<string, Pick<Word, 'key' | 'marks'>>();

function readWord(text: string) {
  const known = remembered.get(text);
  if (known) return known;

  const word = { key: keyOf(text), marks: marksOf(text) };
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  // A longer slice would keep the whole of its text in memory.
  if (text.length <= 12) remembered.set(text, word);
  return word;
}

export function toWords(text: string): Word[] {
  const plain = text.normalize('NFKC');
  const words: Word[] = [];
  let end = 0;
  for (const { 0: written, index } of plain.matchAll(WORD)) {
    const { key, marks } = readWord(written);
    if (key === '') continue;
    words.push({ text: written, key, marks, gap: plain.slice(end, index) });
    end = index + written.length;
  }
  return words;
}

export function isNumber({ key }: Word): boolean {
  return /^\d/.test(key);
}

export function covers(spans: readonly Span[], index: number): boolean {
  return spans.some(({ from, to }) => from <= index && index < to);
}

export function overlaps(spans: readonly Span[], { from, to }: Span): boolean {
  return spans.some((span) => span.from < to && from < span.to);
}

/** The stretches of words that lie outside all the spans. */
export function runsOutside(words: readonly Word[], spans: readonly Span[]): Word[][] {
  const runs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    if (covers(spans, index)) continue;
    if (index === 0 || covers(spans, index - 1)) runs.push([]);
    runs.at(-1)?.push(word);
  }
  return runs;
}

/** The words as text again, with the punctuation between them. */
export function textOf(words: readonly Word[]): string {
  return words.map(({ gap, text }, index) => (index === 0 ? text : gap + text)).join('');
}

export function textWithout(words: readonly Word[], span: Span): string {
  return runsOutside(words, [span]).map(textOf).join(' ');
}
