import { cleanLine, foldWords } from '@chophien/domain';

interface Named {
  name: string;
  aliases?: readonly string[];
}

/** Tone marks and all, but not case or Unicode form. */
const spelling = (text: string) => cleanLine(text).toLowerCase();

/** Letters and digits alone, so that "cx5" finds "CX-5" and "hanoi" finds "Hà Nội". */
const compact = (text: string) => foldWords(text).join('');

/** "hn", "q7", "brvt"; and both "tphcm" and "hcm" for "TP. Hồ Chí Minh". */
function shortNames({ name, aliases = [] }: Named): string[] {
  const letters = foldWords(name).map((word) =>
    /^(tp|\d+)$/.test(word) ? word : word.slice(0, 1),
  );
  const initials =
    letters.length > 1 ? [letters.join(''), letters.join('').replace(/^tp(?=..)/, '')] : [];
  return [...initials, ...aliases.map(compact)];
}

/** Every typed word begins some word of the name, but not side by side. */
const SCATTERED = 4;

/** Lower is closer; null is no match. */
function distance(choice: Named, typed: string): number | null {
  const { name } = choice;
  if (spelling(name) === spelling(typed)) return 0;
  if (compact(name) === compact(typed)) return 1;

  const words = foldWords(name);
  const typedWords = foldWords(typed);
  const startsAtWord = words.some((_, at) => words.slice(at).join('').startsWith(compact(typed)));
  if (startsAtWord) return spelling(name).includes(spelling(typed)) ? 2 : 3;
  if (shortNames(choice).includes(compact(typed))) return 3;
  return typedWords.every((part) => words.some((word) => word.startsWith(part))) ? SCATTERED : null;
}

/** The choices that a text could mean, whatever its accents, closest first. */
export function matchChoices<T extends Named>(choices: readonly T[], typed: string): T[] {
  return choices
    .flatMap((choice) => {
      const rank = distance(choice, typed);
      return rank === null ? [] : [{ choice, rank }];
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ choice }) => choice);
}

/** The one choice that a text means: by its whole name, or by being the only close match. */
export function choiceMeantBy<T extends Named>(choices: readonly T[], typed: string) {
  if (compact(typed) === '') return undefined;
  const candidates = [
    choices.filter((choice) => distance(choice, typed) === 0),
    choices.filter((choice) => distance(choice, typed) === 1),
    choices.filter((choice) => (distance(choice, typed) ?? SCATTERED) < SCATTERED),
    matchChoices(choices, typed),
  ].find((matches) => matches.length > 0);
  return candidates?.length === 1 ? candidates[0] : undefined;
}
