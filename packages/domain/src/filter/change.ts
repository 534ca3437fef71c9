import { CATEGORY } from '../category/ids';
import type { RootCategory } from '../category/schemas';
import { findCategory } from '../category/tree';
import type { SearchFilters } from '../search/schemas';
import { CHOICE_KEYS, type FilterKey, type IdKey, isRangeKey, MEASURE_KEYS } from './keys';
import type { FilterConfig } from './schemas';

const IN_DISTRICT = ['ward_id', 'street_id', 'project_id'] as const;

/** The filters that only some categories have. */
const OF_CATEGORY = [...CHOICE_KEYS, ...MEASURE_KEYS, 'tag_id', 'street_id', 'project_id'] as const;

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

export function withChoice(filters: SearchFilters, key: IdKey, id?: number): SearchFilters {
  if (filters[key] === id) return filters;
  return { ...withoutFilter(filters, key), ...(id !== undefined && { [key]: id }) };
}

/** Whether a category's amounts are salaries, rents or prices. */
export function priceKindOf(categories: readonly RootCategory[], categoryId?: number) {
  if (findCategory(categories, categoryId)?.root.id === CATEGORY.job) return 'salary';
  return categoryId === CATEGORY.propertyRent ? 'rent' : 'price';
}

/** Whether amounts mean something else in the other category, which is not just wider or narrower. */
function changesPriceKind(categories: readonly RootCategory[], fromId?: number, toId?: number) {
  const [from, to] = [findCategory(categories, fromId), findCategory(categories, toId)];
  if (!from || !to || from.root.id === toId || to.root.id === fromId) return false;
  return priceKindOf(categories, fromId) !== priceKindOf(categories, toId);
}

/** The search moved to the category of `config`, with only the filters that apply there. */
export function withCategory(
  filters: SearchFilters,
  config: FilterConfig,
  categories: readonly RootCategory[],
): SearchFilters {
  function applies(key: FilterKey): boolean {
    const filter = config.items.find((item) => item.key === key);
    if (filter?.type === 'choice')
      return filter.choices.some(({ id }) => id === filters[filter.key]);
    return filter !== undefined && (key !== 'model_id' || applies('brand_id'));
  }

  const dropped: FilterKey[] = OF_CATEGORY.filter((key) => !applies(key));
  if (changesPriceKind(categories, filters.category_id, config.category_id)) dropped.push('price');
  const kept = omitFilters(filters, ['category_id', ...dropped]);
  return config.category_id ? { ...kept, category_id: config.category_id } : kept;
}
