import { CATEGORY } from '../category/ids';
import type { RootCategory } from '../category/schemas';
import { findCategory } from '../category/tree';
import type { SearchFilters } from '../search/schemas';
import { CHOICE_KEYS, type FilterKey, isRangeKey, MEASURE_KEYS } from './keys';

const IN_DISTRICT = ['ward_id', 'street_id', 'project_id'] as const;

/** What stops making sense when a filter changes. An old and a new place would contradict. */
const DEPENDENTS: Partial<Record<FilterKey, readonly FilterKey[]>> = {
  category_id: [...CHOICE_KEYS, ...MEASURE_KEYS, 'project_id'],
  brand_id: ['model_id'],
  city_id: ['district_id', ...IN_DISTRICT, 'new_province_id', 'new_ward_id'],
  district_id: [...IN_DISTRICT, 'new_ward_id'],
  ward_id: ['new_ward_id'],
  new_province_id: ['new_ward_id', 'city_id', 'district_id', ...IN_DISTRICT],
};

export function omitFilters(filters: SearchFilters, keys: readonly FilterKey[]): SearchFilters {
  const rest = { ...filters };
  for (const key of keys) {
    if (isRangeKey(key)) {
      delete rest[`${key}_min`];
      delete rest[`${key}_max`];
    } else delete rest[key];
  }
  return rest;
}

/** The search without a filter, and without those that rest on it. */
export function withoutFilter(filters: SearchFilters, key: FilterKey): SearchFilters {
  return omitFilters(filters, [key, ...(DEPENDENTS[key] ?? [])]);
}

/** Whether a category's amounts are salaries, rents or prices. */
export function priceKindOf(categories: readonly RootCategory[], categoryId?: number) {
  if (findCategory(categories, categoryId)?.root.id === CATEGORY.job) return 'salary';
  return categoryId === CATEGORY.propertyRent ? 'rent' : 'price';
}
