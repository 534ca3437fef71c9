import type { SearchFilters } from '../search/schemas';
import type { Guess } from './guess';
import { findPhrases, indexPhrases, type Phrases } from './phrases';
import { keyOf, marksOf, type Span, type Word } from './words';

const PLACE_FILTERS = [
  'new_province_id',
  'city_id',
  'district_id',
  'new_ward_id',
  'ward_id',
] as const;

export type PlaceFilter = (typeof PLACE_FILTERS)[number];
type PlaceFilters = Pick<SearchFilters, PlaceFilter>;

export interface QueryPlace {
  label: string;
  /** The filter that selects it. */
  level: PlaceFilter;
  /** Its own id, and those of the units that it lies in. */
  ids: PlaceFilters;
  /** Every way to write it: "Quận Gò Vấp", "q Gò Vấp", "Gò Vấp". */
  names: readonly string[];
  /** Names that could be ordinary words, and so count only beside a unit that it lies in. */
  localNames?: readonly string[];
}

interface NamedPlace {
  place: QueryPlace;
  isLocal: boolean;
}

export type Gazetteer = Phrases<NamedPlace>;

export function createGazetteer(places: readonly QueryPlace[]): Gazetteer {
  return indexPhrases<NamedPlace>(
    places.flatMap((place) => [
      ...place.names.map((name) => [name, { place, isLocal: false }] as const),
      ...(place.localNames ?? []).map((name) => [name, { place, isLocal: true }] as const),
    ]),
  );
}

/** After these, a name is that of a street, a landmark, a number plate or a neighbour. */
const NOT_HERE = ['đường', 'chợ', 'biển', 'bs', 'gần', 'sát', 'giáp', 'cách', 'cạnh'];

function isElsewhere(before: Word | undefined): boolean {
  return NOT_HERE.some(
    (it) => keyOf(it) === before?.key && ['', marksOf(it)].includes(before.marks),
  );
}

const LEAD_INS = indexPhrases(
  ['tại', 'ở', 'ở tại', 'khu vực', 'tại khu vực', 'ở khu vực', 'kv'].map((it) => [it, it] as const),
);

/** Without its accent, "tai" may end another word: "xe tải", "bông tai". */
const BEFORE_OTHER_TAI = ['xe', 'ban', 'van', 'bong', 'hoa', 'khuyen', 'chup'];

/** A place starts at its "tại" or "ở", which as a keyword would lose every listing that lacks it. */
function startOf(words: readonly Word[], name: Span, taken: readonly Span[]): number {
  const lead = findPhrases(words, LEAD_INS, taken).find(({ to }) => to === name.from);
  if (!lead) return name.from;
  const [before, first] = [words[lead.from - 1], words[lead.from]];
  const isBareTai = first?.key === 'tai' && first.marks === '';
  return isBareTai && BEFORE_OTHER_TAI.includes(before?.key ?? '') ? lead.from + 1 : lead.from;
}

const depthOf = (level: PlaceFilter) => PLACE_FILTERS.indexOf(level);

function agrees(ids: PlaceFilters, known: PlaceFilters): boolean {
  return PLACE_FILTERS.every((name) => !ids[name] || !known[name] || ids[name] === known[name]);
}

/** Whether it only narrows what was chosen, as Quận 7 does Hồ Chí Minh. */
function narrows({ ids }: QueryPlace, chosen: PlaceFilters): boolean {
  return PLACE_FILTERS.every((name) => !chosen[name] || ids[name] === chosen[name]);
}

/** The widest of the places that share a name, if there is just one: a province before its town. */
function onlyWidest(places: QueryPlace[]): QueryPlace | undefined {
  const widest = Math.min(...places.map(({ level }) => depthOf(level)));
  const [place, twin] = new Set(places.filter(({ level }) => depthOf(level) === widest));
  return twin ? undefined : place;
}

/** Places that fit each other, and apart from them those that a chosen place overrules. */
export function readPlaces(
  words: readonly Word[],
  gazetteer: Gazetteer,
  taken: readonly Span[],
  chosen: PlaceFilters,
) {
  const guesses: Guess[] = [];
  const overruled: Span[] = [];
  const levels = new Set<PlaceFilter>();
  let known: PlaceFilters = {};

  // Addresses end with their widest part, which then tells namesakes apart.
  const names = findPhrases(words, gazetteer, taken).reverse();
  for (const name of names) {
    const { to, values } = name;
    const from = startOf(words, name, [...taken, ...names]);
    if (isElsewhere(words[from - 1])) continue;
    const hasParent = PLACE_FILTERS.some((name) => known[name] ?? chosen[name]);
    const fitting = values.filter(
      ({ place }) => agrees(place.ids, known) && !levels.has(place.level),
    );
    const within = fitting.filter(({ place }) => narrows(place, chosen));
    const pick = (some: typeof values, orLocal: boolean) =>
      onlyWidest(some.filter(({ isLocal }) => orLocal || !isLocal).map(({ place }) => place));

    const place = pick(within, hasParent);
    if (place) {
      const filters = { [place.level]: place.ids[place.level] };
      guesses.unshift({ kind: 'place', label: place.label, from, to, filters });
      levels.add(place.level);
      known = { ...known, ...place.ids };
    } else if (within.length === 0 && pick(fitting, false)) {
      overruled.push({ from, to });
    }
  }
  return { guesses, overruled };
}
