import { foldText, foldWords } from '@chophien/domain';
import type { Random } from '@chophien/domain/samples';
import { NAME, type Row } from './corpus';

/** The share of listings that have a keyword. */
const SHARE = {
  rare: [0, 0.0002],
  medium: [0.001, 0.01],
  common: [0.05, 1],
} as const;

/** Each of two terms that never meet is in at least this share of the listings. */
const APART_SHARE = 0.01;

export type Frequency = keyof typeof SHARE;

/** Words of a title, with the listing that they came from. */
export interface Keyword {
  text: string;
  row: Row;
}

/** Picks keywords from the titles of some listings, by how many of those listings have them. */
export function keywordsOf(rows: Row[], random: Random) {
  const holders = new Map<string, Set<number>>();
  for (const [index, { title, body, names }] of rows.entries()) {
    for (const word of foldWords(`${title} ${body} ${names}`)) {
      holders.set(word, (holders.get(word) ?? new Set()).add(index));
    }
  }

  function shareOf(text: string): number {
    const [fewest = new Set<number>(), ...others] = foldWords(text)
      .map((word) => holders.get(word) ?? new Set<number>())
      .sort((a, b) => a.size - b.size);
    return (
      [...fewest].filter((index) => others.every((set) => set.has(index))).length / rows.length
    );
  }

  function find(length: number, fits: (text: string) => boolean): Keyword {
    for (let attempt = 0; attempt < 100_000; attempt++) {
      const row = random.pick(rows);
      const words = row.title.toLowerCase().split(' ');
      const start = random.int(0, Math.max(0, words.length - length));
      const text = words.slice(start, start + length).join(' ');
      if (/^\p{L}{2,}( \p{L}{2,})*$/u.test(text) && fits(text)) return { text, row };
    }
    throw new Error('The corpus has no such keyword');
  }

  return {
    /** A rare one is an invented name. The others are one to three words, half without accents. */
    pick(frequency: Frequency): Keyword {
      const [min, max] = SHARE[frequency];
      const isRare = frequency === 'rare';
      const { text, row } = find(isRare ? 1 : random.int(1, 3), (text) => {
        if (NAME.test(text) !== isRare) return false;
        const share = shareOf(text);
        return share >= min && share <= max;
      });
      return { text: random.chance(0.5) ? foldText(text) : text, row };
    },

    /** Two frequent words that no listing has together. */
    pickApart(): string {
      const isFrequent = (text: string) => shareOf(text) >= APART_SHARE;
      for (;;) {
        const pair = `${find(1, isFrequent).text} ${find(1, isFrequent).text}`;
        if (shareOf(pair) === 0) return pair;
      }
    },
  };
}
