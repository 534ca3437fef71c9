import type { SearchFilters } from '../search/schemas';
import type { IdKey } from './keys';
import type { Filter, FilterConfig } from './schemas';

/** The choices that say what a thing is. People narrow by these first, and pages are named by them. */
export const KIND_KEYS: readonly IdKey[] = [
  'property_type',
  'job_type',
  'item_type',
  'brand_id',
  'model_id',
];

/** The main choices that a search has not made yet, the most telling first. */
export function nextSteps({ items }: FilterConfig, read: SearchFilters) {
  const isOpen = (filter: Filter): filter is Exclude<Filter, { type: 'range' }> =>
    filter.main &&
    filter.type !== 'range' &&
    read[filter.key] === undefined &&
    (filter.type === 'choice' || read[filter.parent] !== undefined);

  const rank = (key: IdKey) => (KIND_KEYS.includes(key) ? 0 : 1);
  return items.filter(isOpen).sort((a, b) => rank(a.key) - rank(b.key));
}
