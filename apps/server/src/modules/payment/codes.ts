import { randomInt } from 'node:crypto';

const PREFIX = 'CP';
/** Without 0, O, 1, I and L, which people confuse. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
/** With the prefix, the nine characters that payOS allows in a note. */
const LENGTH = 7;

/** Looks ahead, since a false start may overlap the real code. */
const CODE = new RegExp(`(?=(${PREFIX}[${ALPHABET}]{${LENGTH}}))`, 'g');

/** Random, so that a slip of the finger names no one else's top-up. */
export function newCode(): string {
  const letters = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]);
  return PREFIX + letters.join('');
}

/** What may be codes in a transfer's note. Banks change its case, and add or drop separators. */
export function codesIn(note: string): string[] {
  const squeezed = note
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
  return [...new Set([...squeezed.matchAll(CODE)].flatMap(([, code]) => code ?? []))];
}
