import { CATEGORY } from '../category/ids';
import { findCategory } from '../category/tree';
import type { SearchFilters } from '../search/schemas';
import type { Guess } from './guess';
import type { Lexicon } from './lexicon';
import { readArea, readBedrooms, readYear } from './measures';
import { readMoney } from './money';
import { type Gazetteer, readPlaces } from './places';
import { readSubject } from './readSubject';
import { readVehicle } from './vehicles';
import { type Span, toWords, type Word } from './words';

export interface ParsedQuery {
  words: Word[];
  /** In the order typed. Words outside them, and outside `overruled`, are keywords. */
  guesses: Guess[];
  /** A place or price that an explicit filter replaces. */
  overruled: Span[];
}

const VEHICLE_ROOTS: (number | undefined)[] = [CATEGORY.car, CATEGORY.motorbike];

/** Reads what the words of `filters.q` ask for. The other filters win over anything they say. */
export function parseQuery(
  filters: SearchFilters,
  lexicon: Lexicon,
  gazetteer: Gazetteer,
): ParsedQuery {
  const words = toWords(filters.q ?? '');
  const chosen = findCategory(lexicon.categories, filters.category_id);
  const guesses: Guess[] = [];

  function fitsChosen({ filters: guessed }: Guess): boolean {
    const path = findCategory(lexicon.categories, guessed?.category_id);
    const child = path?.child ?? chosen?.child;
    return !chosen || (path?.root === chosen.root && (chosen.child ?? child) === child);
  }
  const subjectOf = (others: Guess[], overruled: Span[]) =>
    readSubject(words, lexicon, others, overruled, filters.category_id).filter(fitsChosen);

  // The subject tells how to read the rest, and is read again once the rest is known.
  const opening = findCategory(lexicon.categories, subjectOf([], [])[0]?.filters?.category_id);
  const rootId = (chosen ?? opening)?.root.id;
  const isVehicle = VEHICLE_ROOTS.includes(rootId);

  if (!rootId || isVehicle) guesses.push(...readVehicle(words, lexicon.vehicles, rootId));
  const hasYear = isVehicle || guesses.length > 0 || (!rootId && words[0]?.key === 'xe');

  const places = readPlaces(words, gazetteer, guesses, filters);
  guesses.push(...places.guesses);
  const taken = () => [...guesses, ...places.overruled];

  if (!rootId || rootId === CATEGORY.property) {
    guesses.push(...readBedrooms(words, taken()));
    guesses.push(...readArea(words, taken()));
  }
  guesses.push(...readMoney(words, taken(), rootId));
  if (hasYear) guesses.push(...readYear(words, taken()));

  const hasPrice = filters.price_min !== undefined || filters.price_max !== undefined;
  const isOverruled = ({ kind }: Guess) => hasPrice && (kind === 'price' || kind === 'salary');
  const overruled = [...places.overruled, ...guesses.filter(isOverruled)];
  const kept = guesses.filter((guess) => !isOverruled(guess));

  if (!kept.some(({ kind }) => kind === 'category')) kept.push(...subjectOf(kept, overruled));
  return { words, guesses: kept.sort((a, b) => a.from - b.from || a.to - b.to), overruled };
}
