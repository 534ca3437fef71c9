import type { RootCategory } from '../category/schemas';
import { findCategory } from '../category/tree';
import type { SearchFilters } from '../search/schemas';
import { omitFilters, priceKindOf, withoutFilter } from './change';
import { CHOICE_KEYS, type FilterKey, type IdKey, MEASURE_KEYS } from './keys';
import type { FilterConfig } from './schemas';

// Apart from change.ts, which every results page loads: only an open filter sheet needs these.

/** The filters that only some categories have. */
const OF_CATEGORY = [...CHOICE_KEYS, ...MEASURE_KEYS, 'tag_id', 'street_id', 'project_id'] as const;

export function withChoice(filters: SearchFilters, key: IdKey, id?: number): SearchFilters {
  if (filters[key] === id) return filters;
  return { ...withoutFilter(filters, key), ...(id !== undefined && { [key]: id }) };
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

/** The filter whose value decides which choices another one has. */
export const PARENT_KEYS: Partial<Record<FilterKey, IdKey>> = {
  model_id: 'brand_id',
  district_id: 'city_id',
  ward_id: 'district_id',
  street_id: 'district_id',
  project_id: 'district_id',
  new_ward_id: 'new_province_id',
};
