import {
  createChoiceNamer,
  type FilterName,
  type SearchFilters,
  streetLabel,
} from '@chophien/domain';
import * as catalog from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { namePlaceFilters, namesOfSites } from '../place';

const nameChoices = createChoiceNamer(catalog);

export async function nameFilters(context: Context, filters: SearchFilters): Promise<FilterName[]> {
  const { streets, projects } = await namesOfSites(context, [filters]);
  const { ward_id, new_ward_id, new_province_id } = filters;
  const places = [
    ['street_id', [...streets.values()].map(streetLabel)[0]],
    ['project_id', [...projects.values()][0]],
    ['ward_id', namePlaceFilters({ ward_id }).ward],
    ['new_ward_id', namePlaceFilters({ new_ward_id }).ward],
    ['new_province_id', namePlaceFilters({ new_province_id }).newProvince],
  ] as const;

  const named = places.flatMap(([key, name]) => {
    const id = filters[key];
    return id && name ? [{ key, id, name }] : [];
  });
  return [...named, ...nameChoices(filters)];
}
