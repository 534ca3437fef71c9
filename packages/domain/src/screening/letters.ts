/** What parts a letter from the one before it. A `stop` ends a phrase, as ", " or a new line does. */
type Gap = 'none' | 'symbol' | 'space' | 'stop';

export interface Letter {
  /** Lower case, without accents. */
  base: string;
  /** A tone is its mark alone, since writers put it on either vowel: "túy" and "tuý". */
  marks: string[];
  gap: Gap;
  start: number;
  end: number;
}

const TONES = '\u0300\u0301\u0303\u0309\u0323';
const VOWEL_MARKS = '\u0302\u0306\u031b';

/** Cyrillic and Greek letters that pass for Latin ones. */
const FOREIGN = 'аеорсухіѕкмнтвαοτνκι';
const LATIN = 'aeopcyxiskmhtbaotvki';

function gapOf(between: string): Gap {
  const seen = between.replace(/[\p{Cf}\p{M}]/gu, '');
  if (seen === '') return 'none';
  if (/\n|^[,.;:!?)]+\s/.test(seen)) return 'stop';
  return /\s/.test(seen) ? 'space' : 'symbol';
}

function readLetter(written: string): Pick<Letter, 'base' | 'marks'> {
  const [first = '', ...rest] = written.normalize('NFKD').toLowerCase();
  if (first === 'đ' || first === 'ð') return { base: 'd', marks: ['đ'] };

  const base = LATIN[FOREIGN.indexOf(first)] ?? first;
  const tones = rest.filter((mark) => TONES.includes(mark));
  const shapes = rest.filter((mark) => VOWEL_MARKS.includes(mark)).map((mark) => base + mark);
  return { base, marks: [...tones, ...shapes] };
}

/** A text's letters and digits. "@" and "$" count before a letter, where they stand for one. */
export function lettersOf(text: string): Letter[] {
  const letters: Letter[] = [];
  for (const { 0: written, index } of text.matchAll(
    /(?:[\p{L}\p{N}Ⓐ-ⓩ]|[@$](?=\p{L})|(?<=\p{L})@)\p{M}*/gu,
  )) {
    const before = letters.at(-1);
    const gap = before ? gapOf(text.slice(before.end, index)) : 'stop';
    letters.push({ ...readLetter(written), gap, start: index, end: index + written.length });
  }
  return letters;
}

/** A phrase's letters, word by word. */
export function spell(phrase: string): Letter[][] {
  const words: Letter[][] = [];
  for (const letter of lettersOf(phrase)) {
    if (letter.gap === 'none') words.at(-1)?.push(letter);
    else words.push([letter]);
  }
  return words;
}

/** The same for all ways to type one phrase: any case, Unicode form or place of the tone. */
export function phraseKey(phrase: string): string {
  const keyOf = (word: Letter[]) =>
    [...word.map(({ base }) => base), ...word.flatMap(({ marks }) => marks).sort()].join('');
  return spell(phrase).map(keyOf).join(' ');
}
