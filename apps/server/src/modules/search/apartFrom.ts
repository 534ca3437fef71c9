import { findCategory, type SearchFilters } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { CHOICE_FILTERS, type CountKey } from './keys';

type Filter = keyof SearchFilters;

const IN_DISTRICT: Filter[] = ['ward_id', 'street_id', 'project_id'];

/** The answers to one category's form, which mean nothing in another. */
const IN_CATEGORY: Filter[] = [
  ...CHOICE_FILTERS,
  'area_min',
  'area_max',
  'rooms_min',
  'rooms_max',
  'vehicle_year_min',
  'vehicle_year_max',
  'mileage_min',
  'mileage_max',
];

const BELOW: Partial<Record<CountKey, Filter[]>> = {
  category_id: IN_CATEGORY,
  subcategory_id: IN_CATEGORY,
  city_id: ['district_id', ...IN_DISTRICT],
  district_id: IN_DISTRICT,
  new_province_id: ['new_ward_id'],
  brand_id: ['model_id'],
  rooms: ['rooms_min', 'rooms_max'],
};

/** The filters without that of the key, and without those that only narrow it. */
export function apartFrom(filters: SearchFilters, key: CountKey): SearchFilters {
  const rest = { ...filters };
  for (const name of BELOW[key] ?? []) delete rest[name];

  if (key === 'subcategory_id') {
    const root = findCategory(CATEGORY_TREE, filters.category_id)?.root;
    return root ? { ...rest, category_id: root.id } : rest;
  }
  if (key !== 'rooms') delete rest[key];
  return rest;
}
