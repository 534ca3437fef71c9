import { indexPhrases, phrasesAt } from './phrases';
import { isNumber, type Word } from './words';

const BY_OWNER = indexPhrases([
  ['chính chủ', true],
  ['9 chủ', true],
]);

const DENIALS = ['khong', 'ko', 'k', 'kg', 'chua', 'chang'];
const LINKS = ['phai', 'la', 'con', 'co', 'duoc'];

/** "không phải chính chủ", but not "còn hàng không, chính chủ" or "500k chính chủ". */
function isDenied(words: readonly Word[], at: number): boolean {
  const [earlier, before, word] = [words[at - 2], words[at - 1], words[at]];
  if (!before || word?.gap.trim() !== '' || word.gap.includes('\n')) return false;
  if (LINKS.includes(before.key)) return isDenied(words, at - 1);
  const isUnit = earlier !== undefined && isNumber(earlier) && before.gap === '';
  return DENIALS.includes(before.key) && !isUnit;
}

/** Whether the texts say "chính chủ", and none of them denies it. */
export function saysByOwner(texts: readonly Word[][]): boolean {
  const denials = texts.flatMap((words) =>
    [...words.keys()]
      .filter(
        (at) =>
          /^(chinh|9$)/.test(words[at]?.key ?? '') && phrasesAt(words, at, BY_OWNER).length > 0,
      )
      .map((at) => isDenied(words, at)),
  );
  return denials.length > 0 && !denials.includes(true);
}
