import { foldText } from '@chophien/domain';

export interface Word {
  text: string;
  /** Equal for every spelling of the word: no case, no accents, i for y, c for k. */
  key: string;
  /** Its accents, wherever they stand: "hoà" equals "hòa". Unknown in a text typed without any. */
  spelling?: string;
  /** A dash may divide two names, or stand inside one as in "Bà Rịa - Vũng Tàu". */
  follows: 'separator' | 'dash' | 'word';
}

const WORD = /([^\p{L}\p{M}\d]*)([\p{L}\p{M}]+|\d+)/gu;
const SEPARATOR = /[,;:|/()>&+·•\t\n]/;

function keyOf(word: string): string {
  if (/^\d/.test(word)) return `#${Number(word)}`;
  return foldText(word)
    .replace(/^([^aeiou]*|qu)y$/, '$1i')
    .replace(/k(?!h)/g, 'c');
}

function spellingOf(word: string): string {
  const marks =
    word
      .toLowerCase()
      .normalize('NFD')
      .match(/[\p{M}đ]/gu) ?? [];
  return marks.sort().join('');
}

export function toWords(text: string, hasAccents = spellingOf(text) !== ''): Word[] {
  return [...text.normalize('NFKC').matchAll(WORD)].map(([, gap = '', word = ''], index) => {
    const dash = /\p{Pd}/u.test(gap) ? 'dash' : 'word';
    const follows = index === 0 || SEPARATOR.test(gap) ? 'separator' : dash;
    const spelling = hasAccents ? spellingOf(word) : undefined;
    return { text: word, key: keyOf(word), spelling, follows };
  });
}

/** Spaces do not count, so "Hanoi" and "Ia H' Drai" find their places. */
export function phraseKey(words: Word[]): string {
  return words.map(({ key }) => key).join('');
}

export function phraseSpelling(words: Word[]): string {
  return words.map(({ spelling = '?' }) => spelling).join(' ');
}

/** The words since the last separator or dash. */
export function lastPart(words: Word[]): Word[] {
  return words.slice(words.findLastIndex(({ follows }) => follows !== 'word'));
}

export function phraseText(words: Word[]): string {
  return words.map(({ text }) => text).join(' ');
}
