import { type SearchDirectory, type SearchFilters, searchUrl } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { listCities } from './lists';

export const DIRECTORY: SearchDirectory = { categories: CATEGORY_TREE, cities: listCities() };

export function resultsUrl(filters: SearchFilters): string {
  return searchUrl(filters, DIRECTORY);
}
