import * as z from 'zod/mini';
import { CATEGORY } from '../category/ids';
import type { RootCategory } from '../category/schemas';
import { type CategoryPath, findCategory, leafOf } from '../category/tree';
import { countPages } from '../paging/paginate';
import type { City } from '../place/schemas';
import { PATH } from '../site/constants';
import { cleanLine } from '../text/clean';
import { MAX_QUERY_LENGTH, type SearchFilters, searchFiltersSchema } from './schemas';

/** What readable addresses are made from. */
export interface SearchDirectory {
  categories: readonly RootCategory[];
  cities: readonly City[];
}

const FILTER_NAMES = z.keyof(searchFiltersSchema).options;

/** Filters as `key=value` pairs, for a query string or a hash. Defaults are left out. */
export function encodeFilters(filters: SearchFilters): URLSearchParams {
  const pairs = new URLSearchParams();
  for (const name of FILTER_NAMES) {
    const value = filters[name] ?? '';
    if (value !== '' && !(name === 'sort' && value === 'relevance')) pairs.set(name, String(value));
  }
  return pairs;
}

/** The reverse. Addresses get edited and cut short, so a pair that makes no sense is passed over. */
export function decodeFilters(pairs: URLSearchParams): SearchFilters {
  const filters: SearchFilters = {};
  for (const name of FILTER_NAMES) {
    const text = cleanLine(pairs.get(name) ?? '').slice(0, MAX_QUERY_LENGTH);
    if (text === '') continue;
    const figure = name.startsWith('area_') ? /^\d+([.,]\d{1,4})?$/ : /^\d+$/;
    const value = name !== 'q' && figure.test(text) ? Number(text.replace(',', '.')) : text;
    Object.assign(filters, z.safeParse(searchFiltersSchema, { [name]: value }).data);
  }
  return filters;
}

/** Pages stop at the offset limit, so a later one is the last. */
export function decodePage(pairs: URLSearchParams): number {
  const page = Number(pairs.get('page'));
  return Number.isSafeInteger(page) && page > 1 ? Math.min(page, countPages(Infinity)) : 1;
}

/** Every job is in the one subcategory, so the two share their pages. */
export function searchedCategoryOf(path: CategoryPath) {
  return path.root.id === CATEGORY.job ? path.root : leafOf(path);
}

/** The address of a result page, such as `/o-to/ha-noi?price_max=500000000&page=2`. */
export function searchUrl(filters: SearchFilters, directory: SearchDirectory, page = 1): string {
  const query = encodeFilters(filters);
  if (page > 1) query.set('page', String(page));

  const path = findCategory(directory.categories, filters.category_id);
  const city = path && directory.cities.find(({ id }) => id === filters.city_id);
  const district = city?.districts.find(({ id }) => id === filters.district_id);
  const inPath = {
    category_id: path && searchedCategoryOf(path),
    city_id: city,
    district_id: district,
  };

  let pathname = '';
  for (const [name, named] of Object.entries(inPath)) {
    if (!named) break;
    pathname += `/${named.slug}`;
    query.delete(name);
  }
  if (path?.root.id === CATEGORY.job && !city) pathname = PATH.jobs;
  const search = query.toString();
  return (pathname || PATH.search) + (search && `?${search}`);
}

/** The filters that a path's slugs stand for, or null when one of them names nothing. */
export function filtersFromSlugs(
  slugs: { category?: string; city?: string; district?: string },
  directory: SearchDirectory,
): SearchFilters | null {
  if (!slugs.category) return {};
  if (!slugs.district && `/${slugs.category}/${slugs.city}`.toLowerCase() === PATH.jobs) {
    return { category_id: CATEGORY.job };
  }
  const path = findCategory(directory.categories, slugs.category.toLowerCase());
  const city = directory.cities.find(({ slug }) => slug === slugs.city?.toLowerCase());
  const district = city?.districts.find(({ slug }) => slug === slugs.district?.toLowerCase());
  if (!path || (slugs.city && !city) || (slugs.district && !district)) return null;
  return {
    category_id: searchedCategoryOf(path).id,
    ...(city && { city_id: city.id }),
    ...(district && { district_id: district.id }),
  };
}
