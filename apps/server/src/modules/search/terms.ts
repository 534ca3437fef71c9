import { foldText, foldWords } from '@chophien/domain';

/** PostgreSQL refuses a term of 2 kB or more. */
const MAX_WORD_LENGTH = 64;

function shorten(word: string): string {
  return word.length > MAX_WORD_LENGTH ? [...word].slice(0, MAX_WORD_LENGTH).join('') : word;
}

/** Words without case or accents. They hold only letters and digits. */
export function plainTerms(text: string): string[] {
  return foldWords(text).map(shorten);
}

/** One term for each accented word. The marks follow the word, so "hoà" and "hòa" are the same. */
export function accentedTerms(text: string): string[] {
  const words =
    text
      .normalize('NFKD')
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return words.flatMap((word) => {
    const marks = word.replaceAll('ð', 'đ').match(/[\u0300-\u036fđ]/g);
    return marks ? shorten(`${foldText(word)}~${marks.sort().join('')}`) : [];
  });
}

/** One term for each two neighbouring words. Most Vietnamese words are two syllables. */
export function pairTerms(text: string): string[] {
  const words = plainTerms(text);
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}
