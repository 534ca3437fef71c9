import { foldText } from '../text/fold';
import { contactSpans } from './contactSpans';
import { nameSpans } from './nameSpans';

/** It has one length whatever it hides, and no letter that a search could find. */
const IDENTITY_MASK = '•••';

const HIDDEN = '\0';

/** Hides phones, e-mails, links and the writer's own name in what a job seeker wrote. */
export function maskIdentity(written: string, fullName: string): string {
  // Styled and keycap digits become plain ones, and each letter one character.
  const text = written.normalize('NFKC').replace(/[\p{M}\p{Cf}]/gu, '');
  const plain = text.replace(/\p{L}/gu, (letter) => {
    const folded = foldText(letter);
    return folded.length === letter.length ? folded : letter;
  });

  const characters = text.split('');
  const spans = [...contactSpans(plain), ...nameSpans(text, plain, fullName)];
  for (const [start, end] of spans) characters.fill(HIDDEN, start, end);
  return characters.join('').replace(new RegExp(`${HIDDEN}+`, 'g'), IDENTITY_MASK);
}
