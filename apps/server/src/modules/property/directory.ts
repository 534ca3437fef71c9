import {
  type Choice,
  categoryOfDeal,
  type Deal,
  findSearchPlace,
  type SearchFilters,
  searchUrl,
} from '@chophien/domain';
import { CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import { listCities } from '../place';

const directory = () => ({ categories: CATEGORY_TREE, cities: listCities() });

export function resultsUrl(filters: SearchFilters): string {
  return searchUrl(filters, directory());
}

export function findDistrict(district_id: number) {
  const { city, district } = findSearchPlace({ district_id }, directory());
  return city && district && { city, district };
}

export function kindsOf(deal: Deal): Choice[] {
  const fields = postingConfigFor(categoryOfDeal(deal))?.fields;
  const field = fields?.find(({ key }) => key === 'property_type');
  return field?.type === 'choice' ? field.choices : [];
}
