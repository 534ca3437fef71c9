import { CHOICE_KEYS } from '@chophien/domain';
import { readFacet } from './terms';

const CATEGORIES = ['category_id', 'subcategory_id'];
const IN_DISTRICT = ['ward_id', 'street_id', 'project_id'];
const IN_CITY = [...CATEGORIES, ...CHOICE_KEYS, 'district_id', 'rooms', 'tag_id', 'featured'];

/** Which counters are kept: among the listings that share a value of each of `within`, by `keys`. */
export const SCOPES = [
  { within: [], keys: [...IN_CITY, ...IN_DISTRICT, 'city_id', 'new_province_id', 'new_ward_id'] },
  { within: ['city_id'], keys: IN_CITY },
  { within: ['city_id', 'district_id'], keys: [...CATEGORIES, ...IN_DISTRICT, 'featured'] },
  { within: ['new_province_id'], keys: [...CATEGORIES, 'new_ward_id'] },
  { within: ['brand_id'], keys: ['model_id', 'city_id'] },
  { within: ['brand_id', 'city_id'], keys: ['model_id'] },
].map(({ within, keys }) => ({ within, keys: new Set(keys) }));

/** Whether counters tell how many of the listings with these facets have each value of a key. */
export function isCounted(facets: readonly string[], key: string): boolean {
  const within = facets.map((facet) => readFacet(facet).key).sort();
  return SCOPES.some((scope) => scope.within.join() === within.join() && scope.keys.has(key));
}

export const withinOf = (facets: readonly string[]) => facets.toSorted().join(' ');

/** The `within` of the counters that list the segments of each order, whatever the category. */
export const SEGMENTS = 'segments';
