import { withoutContacts } from '../notification/descriptions';
import { foldText } from '../text/fold';
import type { SeekerProfile, ShownSeekerProfile } from './profile';

/** "03/2021 - 08/2024" has as many digits as a phone. */
const MONTH_SPAN = /(\b\d{1,2}\/(?:19|20)\d\d ?[-–] ?\d{1,2}\/(?:19|20)\d\d\b)/;
const WORD = /([\p{L}\p{M}]+)/u;

function withoutName(line: string, name: string): string {
  // Splitting on a group leaves the words at the odd places.
  const wanted = name
    .split(WORD)
    .filter((_, index) => index % 2 === 1)
    .map(foldText);
  if (wanted.length === 0) return line;

  const parts = line.split(WORD);
  for (let index = 1; index < parts.length; index += 2) {
    const isName = wanted.every((word, place) => foldText(parts[index + 2 * place] ?? '') === word);
    if (isName) parts.splice(index, 2 * wanted.length - 1, '…');
  }
  return parts.join('');
}

function maskText(text: string, name: string): string {
  const maskLine = (line: string) =>
    line
      .split(MONTH_SPAN)
      .map((part, index) => (index % 2 === 1 ? part : withoutContacts(part)))
      .filter(Boolean)
      .join(' ');
  return text
    .split('\n')
    .map((line) => withoutName(maskLine(line), name))
    .join('\n');
}

/** A profile without its name and contacts, also where they were typed into its texts. */
export function maskSeekerProfile(profile: SeekerProfile): ShownSeekerProfile {
  const mask = (text: string) => maskText(text, profile.full_name);
  return {
    ...profile,
    full_name: null,
    phone: null,
    title: mask(profile.title),
    work_history: mask(profile.work_history),
    description: mask(profile.description),
  };
}
