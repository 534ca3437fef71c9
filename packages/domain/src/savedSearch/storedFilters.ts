import * as z from 'zod/mini';
import { type SearchFilters, searchFiltersSchema } from '../search/schemas';

/**
 * Filters that any version stored. One that is no longer understood is passed over, so the search
 * still opens. A filter that is renamed must be translated here.
 */
export function readStoredFilters(stored: Record<string, unknown>): SearchFilters {
  const filters: SearchFilters = {};
  for (const [name, value] of Object.entries(stored)) {
    Object.assign(filters, z.safeParse(searchFiltersSchema, { [name]: value }).data);
  }
  return filters;
}

const TONE_MARK = /[\u0300\u0301\u0303\u0309\u0323]/g;

/** Tones go to the end of their word, so "hoà" is "hòa". "bàn" and "bán" stay apart. */
function wordingKey(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => word.replace(TONE_MARK, '') + (word.match(TONE_MARK) ?? []).join(''))
    .join(' ');
}

/** Equal for searches that differ only in order or in how they were typed. Empty for "everything". */
export function searchKey({ q = '', sort, spelling, ...narrowing }: SearchFilters): string {
  const words = wordingKey(q);
  return Object.entries({ ...narrowing, q: words, spelling: words && spelling })
    .filter(([name, value]) => value !== undefined && value !== '' && !isOpenEnd(name, value))
    .map(([name, value]) => `${name}=${value}`)
    .sort()
    .join('\n');
}

function isOpenEnd(name: string, value: unknown): boolean {
  return name.endsWith('_min') && value === 0;
}
