import {
  type FilterKey,
  type FilterValues,
  formatTotal,
  ID_KEYS,
  omitFilters,
  PARENT_KEYS,
  PLACE_KEYS,
  type SearchFilters,
} from '@chophien/domain';

/** The ids that only the keywords gave. A place that was chosen stands for all its levels. */
export function guessedIn(read: SearchFilters, filters: SearchFilters): SearchFilters {
  const chosen = ID_KEYS.filter((key) => filters[key] !== undefined);
  const hasPlace = filters.city_id ?? filters.district_id ?? filters.new_province_id;
  return omitFilters(read, hasPlace ? [...chosen, ...PLACE_KEYS] : chosen);
}

/**
 * Reads the latest counts, which may be for the search a moment ago: they stay in view while the
 * next ones load. `read` is the sheet's search with what its keywords say.
 */
export function readCounts(values: FilterValues | undefined, read: SearchFilters) {
  const exact = values?.counts_are_exact ?? true;

  /** Undefined until they are known. Another brand's models are never given. */
  function choicesOf(key: FilterKey) {
    const item = values?.items.find((it) => it.key === key);
    const parent = PARENT_KEYS[key];
    return item && (!parent || item.parent_id === read[parent]) ? item.choices : undefined;
  }

  /** A lower bound of zero says nothing. */
  const noteOf = (total: number | undefined) =>
    total === undefined || (total === 0 && !exact) ? undefined : formatTotal(total, exact);

  function labelOf(name: string, total: number | undefined) {
    const note = noteOf(total);
    return note ? `${name} (${note})` : name;
  }

  return { read, choicesOf, noteOf, labelOf };
}

export type Counts = ReturnType<typeof readCounts>;
