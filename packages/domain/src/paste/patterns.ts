import { foldText } from '../text/fold';

/** Lower case with plain letters and spaces, but with its accents: "cũ" is not "củ". */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\S\n]+|_/g, ' ')
    .replace(/[‐–—−]/g, '-');
}

/** Any of these words, with their accents or with none, and not inside another word. */
export function anyWord(list: string): string {
  const words = list.trim().split(/\s*,\s*/);
  const spellings = [...new Set(words.flatMap((word) => [word, foldText(word)]))];
  return String.raw`(?<!\p{L})(?:${spellings.sort((a, b) => b.length - a.length).join('|')})(?!\p{L})`;
}

export function pattern(parts: TemplateStringsArray, ...pieces: string[]): RegExp {
  return new RegExp(String.raw(parts, ...pieces), 'gu');
}

export function has(text: string, sought: RegExp): boolean {
  return text.search(sought) >= 0;
}

/** The value on which all agree. An ad that says two things has said nothing for certain. */
export function agreed<Value>(values: readonly Value[]): Value | undefined {
  const distinct = new Set(values.map((value) => JSON.stringify(value)));
  return distinct.size === 1 ? values[0] : undefined;
}

/** The few words before a position, within their clause. */
export function leadUpTo(text: string, index: number): string {
  const before = text.slice(Math.max(0, index - 40), index);
  return before.split(/[\n;|]|[.,!] | - (?=\p{L})/u).at(-1) ?? '';
}
