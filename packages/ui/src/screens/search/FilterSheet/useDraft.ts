import {
  ALL_CATEGORIES,
  boundsOf,
  decodeFilters,
  encodeFilters,
  type FieldErrors,
  type FilterConfig,
  type FilterKey,
  findCategory,
  type IdKey,
  omitFilters,
  PLACE_KEYS,
  RANGE_KEYS,
  type RangeKey,
  type RootCategory,
  type SearchFilters,
  withCategory,
  withChoice,
  withoutFilter,
} from '@chophien/domain';
import { useState } from 'react';
import type { TypedRange } from '../../../primitives/NumberRangeField/NumberRangeField';
import { readRange, typedRange } from './typedRange';

type TypedRanges = Partial<Record<RangeKey, TypedRange>>;

interface DraftStart {
  filters: SearchFilters;
  /** The category that the keywords name, which counts while none is chosen. */
  guessedCategoryId?: number;
  categories: readonly RootCategory[];
  /** The last configuration that arrived, which may be another category's. */
  loaded?: FilterConfig;
}

/** The search that is being put together in the sheet. */
export function useDraft({ filters, guessedCategoryId, categories, loaded }: DraftStart) {
  const [chosen, setChosen] = useState(filters);
  const [typed, setTyped] = useState<TypedRanges>({});
  const [moved, setMoved] = useState(false);

  const path = findCategory(categories, chosen.category_id ?? guessedCategoryId);
  const categoryId = (path?.child ?? path?.root)?.id ?? ALL_CATEGORIES;
  const config = loaded?.category_id === categoryId ? loaded : undefined;

  const errors: FieldErrors = {};
  const merged = { ...chosen };
  for (const key of RANGE_KEYS) {
    const range = typed[key] && readRange(key, typed[key]);
    const isShown = key === 'price' || config?.items.some((filter) => filter.key === key);
    Object.assign(merged, range?.filters);
    if (isShown) Object.assign(errors, range?.errors);
  }

  // Until a new category's filters are known, none of the old one's is taken to apply.
  const fitTo = (category_id = ALL_CATEGORIES) =>
    withCategory(merged, { category_id, items: config?.items ?? [] }, categories);
  // The round trip leaves out the filters that were emptied.
  const search = decodeFilters(encodeFilters(moved ? fitTo(chosen.category_id) : merged));

  function chooseCategory(category_id: number | undefined) {
    const { price_min, price_max } = fitTo(category_id);
    setChosen({ ...chosen, category_id, price_min, price_max });
    setTyped({ ...typed, price: undefined });
    setMoved(true);
  }

  return {
    search,
    errors,
    categoryId,
    config,
    choose(key: IdKey, id: number | undefined) {
      if (key === 'category_id') chooseCategory(id);
      else setChosen(withChoice(chosen, key, id));
    },
    setPlace: (place: SearchFilters) => setChosen({ ...omitFilters(chosen, PLACE_KEYS), ...place }),
    rangeOf: (key: RangeKey) => typed[key] ?? typedRange(key, boundsOf(search, key)),
    type: (key: RangeKey, range: TypedRange) => setTyped({ ...typed, [key]: range }),
    /** Empties these filters, or all of them. Keywords and order stay. */
    clear(keys?: readonly FilterKey[]) {
      const { q, spelling, sort } = filters;
      setChosen(keys ? keys.reduce(withoutFilter, chosen) : { q, spelling, sort });
      setTyped({});
    },
  };
}

export type Draft = ReturnType<typeof useDraft>;
