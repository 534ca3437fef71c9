import { CATEGORY } from '../category/ids';
import { findPhrases, indexPhrases } from '../query/phrases';
import { marksOf, toWords, type Word } from '../query/words';
import { HINTS, NO_CATEGORY, SUBJECTS } from './clues';
import { readDeal } from './deal';
import { agreed } from './patterns';
import { findVehicle } from './vehicle';

function indexClues(rows: [number, string][]) {
  return indexPhrases(
    rows.flatMap(([id, list]) =>
      list.split(',').map((it) => [it, { id, hasAccents: marksOf(it) !== '' }] as const),
    ),
  );
}

const subjects = indexClues(SUBJECTS);
const hints = indexClues(HINTS);

const isAccented = (words: Word[]) => words.some(({ marks }) => marks !== '');

/** Whoever types accents means "vay" by "vay", and not "váy". */
function findClues(words: Word[], clues: typeof subjects) {
  const typesAccents = isAccented(words);
  return findPhrases(words, clues).flatMap(({ from, to, values }) => {
    const isBare = typesAccents && !isAccented(words.slice(from, to));
    const clue = values.find(({ hasAccents }) => !(isBare && hasAccents));
    return clue ? { from, id: clue.id } : [];
  });
}

function categoryOf(words: Word[]): number | undefined {
  const vehicle = findVehicle(words);
  const named = vehicle?.categoryId ? [{ from: vehicle.from, id: vehicle.categoryId }] : [];
  const [subject] = [...findClues(words, subjects), ...named].sort((a, b) => a.from - b.from);
  const hinted = findClues(words, hints).filter(({ id }) => id !== NO_CATEGORY);
  if (!subject) return agreed(hinted.map(({ id }) => id));

  // In "Phòng 30m2 có máy giặt", the washing machine comes with the room.
  const ofHome = hinted.filter(({ id }) => id === CATEGORY.property);
  const isInHome = ofHome.length > 1 && ofHome.some(({ from }) => from < subject.from);
  return isInHome ? CATEGORY.property : subject.id;
}

/** A category of either level. The headline speaks before the rest, which also names extras. */
export function readCategory(headline: string, text: string): number | undefined {
  const id = categoryOf(toWords(headline)) ?? categoryOf(toWords(text));
  if (id === NO_CATEGORY) return undefined;
  return id === CATEGORY.property ? (readDeal(headline, text) ?? id) : id;
}
