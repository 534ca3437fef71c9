import { foldWords } from '../text/fold';
import type { Span } from './contactSpans';

const INTRODUCTION = /\b(?:ten|la|em|toi|minh|anh|chi|chau|goi|gap|lien he|mr|mrs|ms)[ :.]{1,3}$/;
const LONGEST_INTRODUCTION = 12;

const isCapital = (letter = '') => /\p{Lu}/u.test(letter);

/**
 * Where a text names this person: two words of the name together, in any order, or the given name
 * used as a name. `plain` is `text` in lower case and without accents, letter for letter.
 */
export function nameSpans(text: string, plain: string, fullName: string): Span[] {
  const parts = foldWords(fullName).filter((part) => /^[a-z]+$/.test(part));
  const given = parts.at(-1);
  if (!given) return [];

  const part = `(?:${[...new Set(parts)].join('|')})`;
  const together = new RegExp(`(?<![a-z])${part}(?:[ ._-]{0,2}${part})+\\d*(?![a-z])`, 'g');

  // Most given names are common words too: "tiếng Anh", "Hồ Chí Minh", "thời trang".
  function isUsedAsName({ index }: RegExpExecArray) {
    const from = Math.max(0, index - LONGEST_INTRODUCTION);
    const before = plain.slice(from, index);
    if (INTRODUCTION.test(before)) return true;
    const followsCapital = /\p{Lu}\p{L}* $/u.test(text.slice(from, index));
    return isCapital(text[index]) && !followsCapital && !before.endsWith('tieng ');
  }

  const alone = [...plain.matchAll(new RegExp(`\\b${given}\\b`, 'g'))].filter(isUsedAsName);
  return [...plain.matchAll(together), ...alone].map(({ index, 0: name }) => [
    index,
    index + name.length,
  ]);
}
