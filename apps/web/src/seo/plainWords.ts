import { cleanLine } from '@chophien/domain';

const SNIPPET_LENGTH = 160;

/** Not the end of a longer number, such as a price. */
const PHONE = /(?<!\d[.,]?)(?:\+?84|0)[ .)-]{0,2}[1-9](?:[ .)-]{0,2}\d){8,9}(?!\d)/g;

/** A seller's text without any phone typed into it: search engines keep what they are given. */
export function withoutPhones(text: string): string {
  return text.replace(PHONE, '***');
}

/** One line for a search result, cut between words. */
export function snippet(text: string): string {
  const letters = [...withoutPhones(cleanLine(text))];
  if (letters.length <= SNIPPET_LENGTH) return letters.join('');
  return `${letters
    .slice(0, SNIPPET_LENGTH)
    .join('')
    .replace(/ \S*$|.$/u, '')}…`;
}
