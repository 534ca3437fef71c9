import {
  type Choice,
  type FilterConfig,
  type FilterKey,
  type FilterValues,
  findSearchPlace,
  isRangeKey,
  PARENT_KEYS,
  PLACE_KEYS,
  type SearchFilters,
} from '@chophien/domain';
import { brandsOf } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { DIRECTORY, listProvinces, newWardsOf, projectsOf, streetsOf, wardsOf } from '../place';
import { type CountKey, countBy, readFilters } from '../search';
import { configOf } from './catalog';

/** A search as it was asked, as it was read, and the filters of the category that it is about. */
export interface Search {
  filters: SearchFilters;
  read: SearchFilters;
  config: FilterConfig;
}

export async function readSearch(context: Context, filters: SearchFilters): Promise<Search> {
  const read = await readFilters(context, filters);
  const city_id = read.city_id ?? findSearchPlace(read, DIRECTORY).city?.id;
  return { filters, read: { ...read, city_id }, config: configOf(context, read.category_id) };
}

const CATEGORIES = DIRECTORY.categories.flatMap((root) => [
  root,
  ...root.children.map((child) => ({ ...child, group_id: root.id })),
]);

async function choicesOf(
  context: Context,
  { read, config }: Search,
  key: FilterKey,
): Promise<readonly (Choice & { group_id?: number })[] | undefined> {
  const { district_id = 0, new_province_id = 0, brand_id } = read;
  switch (key) {
    case 'category_id':
      return CATEGORIES;
    case 'city_id':
      return DIRECTORY.cities;
    case 'district_id':
      return findSearchPlace(read, DIRECTORY).city?.districts;
    case 'ward_id':
      return wardsOf(district_id);
    case 'new_province_id':
      return listProvinces();
    case 'new_ward_id':
      return newWardsOf(new_province_id);
    case 'street_id':
      return streetsOf(context, district_id);
    case 'project_id':
      return projectsOf(context, district_id);
    case 'model_id':
      return brand_id ? brandsOf(brand_id) : [];
    default: {
      const filter = config.items.find((item) => item.key === key);
      return filter?.type === 'choice' ? filter.choices : [];
    }
  }
}

function countKeysOf(key: FilterKey): CountKey[] {
  if (key === 'category_id') return [key, 'subcategory_id'];
  if (key === 'col_id') return [];
  return key === 'rooms' || !isRangeKey(key) ? [key] : [];
}

/** Bedrooms have no list: their choices are the numbers that listings have. */
function bedroomChoices(counts: Map<number, number>) {
  return [...counts]
    .sort(([a], [b]) => a - b)
    .map(([rooms, total]) => ({ id: rooms, name: `${rooms} phòng ngủ`, total }));
}

export function keysThatApply({ config }: Search): FilterKey[] {
  const places = PLACE_KEYS.filter((key) => key !== 'street_id' && key !== 'project_id');
  return [...places, ...config.items.map(({ key }) => key)];
}

/** The choices of these filters, each with how many listings the search would find with it. */
export async function countChoices(
  context: Context,
  search: Search,
  keys: readonly FilterKey[],
): Promise<FilterValues> {
  const lists = await Promise.all(
    [...new Set(keys)].map(async (key) => ({
      key,
      choices: (await choicesOf(context, search, key)) ?? [],
    })),
  );
  const toCount = lists.filter(({ key, choices }) => key === 'rooms' || choices.length > 0);
  const { total, total_is_exact, exact, counts } = await countBy(
    context,
    search.filters,
    toCount.flatMap(({ key }) => countKeysOf(key)),
  );

  const items = lists.map(({ key, choices }) => {
    if (key === 'rooms') return { key, choices: bedroomChoices(counts.rooms) };
    const totalOf = (id: number) =>
      countKeysOf(key).reduce((sum, by) => sum + (counts[by].get(id) ?? 0), 0);
    const parent = PARENT_KEYS[key];
    return {
      key,
      parent_id: parent && search.read[parent],
      choices: choices.map(({ id, name, group_id }) => ({
        id,
        name,
        group_id,
        total: totalOf(id),
      })),
    };
  });
  return { total, total_is_exact, counts_are_exact: exact, items };
}

/** The choices of one filter that find something, the fullest first. */
export function fullestOf({ items }: FilterValues, key: FilterKey) {
  const choices = items.find((item) => item.key === key)?.choices ?? [];
  return choices.filter(({ total }) => total > 0).sort((a, b) => b.total - a.total);
}
