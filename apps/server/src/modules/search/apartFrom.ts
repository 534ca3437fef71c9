import { type SearchFilters, withoutFilter } from '@chophien/domain';
import type { CountKey } from './keys';

/** The filters without that of the key, and without those that rest on it. */
export function apartFrom(filters: SearchFilters, key: CountKey): SearchFilters {
  return withoutFilter(filters, key === 'subcategory_id' ? 'category_id' : key);
}
