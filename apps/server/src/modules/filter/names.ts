import { type FilterName, PLACE_KEYS, type SearchFilters, streetLabel } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { findCollectionTitle } from '../collection';
import { namePlaceFilters, namesOfSites } from '../place';
import { nameChoices } from './catalog';

async function nameCollection(
  context: Context,
  { col_id: id }: SearchFilters,
): Promise<FilterName[]> {
  const name = id && (await findCollectionTitle(context, id));
  return id && name ? [{ key: 'col_id', id, name }] : [];
}

/** The choices, collection and places of a search in words. An unknown id has none. */
export async function nameFilters(context: Context, filters: SearchFilters): Promise<FilterName[]> {
  const { streets, projects } = await namesOfSites(context, [filters]);
  const { city, district, newProvince } = namePlaceFilters(filters);
  const street = streets.get(filters.street_id ?? 0);
  const places = {
    project_id: projects.get(filters.project_id ?? 0),
    street_id: street && streetLabel(street),
    ward_id: namePlaceFilters({ ward_id: filters.ward_id }).ward,
    new_ward_id: namePlaceFilters({ new_ward_id: filters.new_ward_id }).ward,
    district_id: district,
    city_id: city,
    new_province_id: newProvince,
  };

  const placeNames = PLACE_KEYS.flatMap((key) => {
    const [id, name] = [filters[key], places[key]];
    return id && name ? [{ key, id, name }] : [];
  });
  return [...nameChoices(filters), ...(await nameCollection(context, filters)), ...placeNames];
}
