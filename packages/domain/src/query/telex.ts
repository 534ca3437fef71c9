import { isSyllable } from './syllable';
import { keyOf, type Word } from './words';

const TONES = new Map([
  ['s', '\u0301'],
  ['f', '\u0300'],
  ['r', '\u0309'],
  ['x', '\u0303'],
  ['j', '\u0323'],
]);
const TONE_KEYS = new Map([...TONES].map(([key, mark]) => [mark, key]));
const CIRCUMFLEX = '\u0302';

/** A keyboard leaves few marks in a foreign name, and each multiplies the ways to have typed it. */
const MAX_MARKS = 2;
const MAX_LETTERS = 16;

function withTone(letters: string, tone: string): string {
  const [, initial = '', vowels = '', final = ''] =
    /^(qu|gi(?=[aăâeêoôơuư])|[^aăâeêioôơuưy]*)([aăâeêioôơuưy]+)(.*)$/.exec(letters) ?? [];
  const shaped = [...vowels].findLastIndex((vowel) => 'ăâêôơư'.includes(vowel));
  const plain = final ? vowels.length - 1 : Math.max(vowels.length - 2, 0);
  const end = (shaped >= 0 ? shaped : plain) + 1;
  return (initial + vowels.slice(0, end) + tone + vowels.slice(end) + final).normalize('NFC');
}

/** The syllable that these keys make with Telex on: "ddaats" is "đất". */
export function fromTelex({ text }: Word): string | undefined {
  const keys = text.toLowerCase();
  if (!/^[a-z]+$/.test(keys) || keys.length > MAX_LETTERS) return undefined;

  const [, head = keys, tone = '', tail = ''] = /^(.*[aeiouy].*)([sfrxj])(.*)$/.exec(keys) ?? [];
  const letters = (head + tail)
    .replace(/^d(.*)d/, 'đ$1')
    .replace(/(?<!q)uw?o(.*)w|uwo/, 'ươ$1')
    .replace(/(?<!q)u(a|u|i)?w/, 'ư$1')
    .replace(/a(.*)w/, 'ă$1')
    .replace(/o(.*)w/, 'ơ$1')
    .replace(/u(.*)w/, 'ư$1')
    .replace(/([aeo])([^aeo]*)\1/, `$1${CIRCUMFLEX}$2`)
    .normalize('NFC');
  if (!isSyllable(keyOf(letters))) return undefined;

  const syllable = withTone(letters, TONES.get(tone) ?? '');
  return syllable === keys ? undefined : syllable;
}

/** Keys that hardly any foreign word has, unlike the "s" of "cars". */
export function isSurelyTelex(word: Word): boolean {
  return /^dd|aa|uw|[fj]$/.test(word.key) && fromTelex(word) !== undefined;
}

/** The words that Telex may have turned into this one, which is no syllable: "Sỉius" was "sirius". */
export function beforeTelex({ text, key, marks }: Word): string[] {
  if (!marks || marks.length > MAX_MARKS || key.length > MAX_LETTERS || isSyllable(key)) return [];

  // The key of a mark may have been pressed at any point after its letter.
  let endings = [''];
  for (const letter of [...text.toLowerCase()].reverse()) {
    const [base = '', ...accents] = letter === 'đ' ? ['d', CIRCUMFLEX] : letter.normalize('NFD');
    for (const accent of accents) {
      const pressed = TONE_KEYS.get(accent) ?? (accent === CIRCUMFLEX ? base : 'w');
      endings = endings.flatMap((rest) =>
        [...rest, ''].map((_, at) => rest.slice(0, at) + pressed + rest.slice(at)),
      );
    }
    // A lone "w" also makes "ư".
    endings = endings.flatMap((rest) => (letter === 'ư' ? [base + rest, rest] : base + rest));
  }
  return [...new Set(endings.map(keyOf))];
}
