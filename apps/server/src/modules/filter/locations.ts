import {
  type CountedLinks,
  FILTER_LABELS,
  type PlaceKey,
  type SearchFilters,
  searchUrl,
  withChoice,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { DIRECTORY } from '../place';
import { countChoices, fullestOf, readSearch } from './values';

function levelBelow({ district_id, city_id, new_province_id }: SearchFilters): PlaceKey {
  if (district_id) return 'ward_id';
  if (city_id) return 'district_id';
  return new_province_id ? 'new_ward_id' : 'city_id';
}

export async function findLocations(
  context: Context,
  filters: SearchFilters,
): Promise<CountedLinks> {
  const search = await readSearch(context, filters);
  const key = levelBelow(search.read);
  const values = await countChoices(context, search, [key]);
  const items = fullestOf(values, key).map(({ id, name, total }) => ({
    label: name,
    url: searchUrl(withChoice(filters, key, id), DIRECTORY),
    total,
    current: id === search.read[key],
  }));

  return {
    title: `Theo ${FILTER_LABELS[key].toLowerCase()}`,
    items,
    total: items.length,
    counts_are_exact: values.counts_are_exact,
  };
}
