import { foldWords } from '../text/fold';

/** Each typed word starts a word of the title, accents aside, or is the listing's number. */
export function matchesOwnSearch({ id, title }: { id: number; title: string }, q: string): boolean {
  const words = foldWords(title);
  return foldWords(q).every(
    (typed) => typed === String(id) || words.some((word) => word.startsWith(typed)),
  );
}
