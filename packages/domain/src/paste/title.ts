import { cleanLine } from '../text/clean';

const ORNAMENT = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]|\u200d|\u20e3|\ufe0f/gu;
/** The look-behind keeps a long run of dashes from being read again from each of them. */
const LOOSE_ENDS = /^[^\p{L}\p{N}([]+|(?<=[\p{L}\p{N})\]%²+])[^\p{L}\p{N})\]%²+]+$/gu;
/** "𝐁𝐚́𝐧", as pasted from a page of fancy letters. */
const STYLED = /[\u{1d400}-\u{1d7ff}]/gu;

const tidy = (line: string) =>
  cleanLine(
    line.replace(STYLED, (letter) => letter.normalize('NFKC')).replace(ORNAMENT, ' '),
  ).replace(LOOSE_ENDS, '');

/** The first line that has words, cut after a whole word. */
export function readTitle(body: string, maxLength: number): string {
  const line = tidy(body.split('\n').find((it) => /\p{L}/u.test(tidy(it))) ?? '');
  if (line.length <= maxLength) return line;

  const start = line.slice(0, maxLength + 1);
  const [sentence] = /^.{30,}?(?=[.!?] )/.exec(start) ?? [];
  return tidy(sentence ?? start.slice(0, start.includes(' ') ? start.lastIndexOf(' ') : maxLength));
}
