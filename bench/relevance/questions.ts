import { foldText, foldWords } from '@chophien/domain';
import type { Random } from '@chophien/domain/samples';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** The words that are wanted, and the ways in which they are typed. */
export interface Question {
  words: string[];
  typed: { 'As written': string; 'Without accents': string; 'With one typo': string | undefined };
}

const wordsOf = (title: string) => title.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [];

/** A letter dropped, added, replaced, or swapped with the next. */
function slip(word: string, random: Random): string {
  const at = random.int(0, word.length - 2);
  const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
  const slipped = random.pick([
    before + after,
    before + letter + random.pick(LETTERS) + after,
    before + random.pick(LETTERS) + after,
    before + after.charAt(0) + letter + after.slice(1),
  ]);
  return foldText(slipped) === foldText(word) ? slip(word, random) : slipped;
}

/** Undefined when no word has three letters and no figure. */
function withTypo(words: string[], random: Random): string | undefined {
  const places = [...words.keys()].filter((at) => /^\p{L}{3,}$/u.test(words[at] ?? ''));
  if (places.length === 0) return undefined;
  const chosen = random.pick(places);
  return words.map((word, at) => (at === chosen ? slip(word, random) : word)).join(' ');
}

/** Three or four words from each of `count` titles: side by side, or from anywhere in it. */
export function questionsFrom(titles: string[], count: number, adjacent: boolean, random: Random) {
  const longEnough = titles.map(wordsOf).filter(({ length }) => length >= 3);
  return random.some(longEnough, count).map((all): Question => {
    const length = Math.min(all.length, random.int(3, 4));
    const start = random.int(0, all.length - length);
    const words = adjacent ? all.slice(start, start + length) : random.some(all, length);
    const text = words.join(' ');
    return {
      words,
      typed: {
        'As written': text,
        'Without accents': foldText(text),
        'With one typo': withTypo(words, random),
      },
    };
  });
}

export function hasAllWords(title: string, words: string[]): boolean {
  const held = new Set(foldWords(title));
  return foldWords(words.join(' ')).every((word) => held.has(word));
}
