import { decodePage, filtersAt, type SearchDirectory, type SearchFilters } from '@chophien/domain';
import { useLocation } from 'react-router-dom';
import { useSite } from '../site/site';

export interface SearchAddress {
  filters: SearchFilters;
  page: number;
}

/** What a result page's path and query ask for; null when the path names no category or place. */
export function readSearchAddress(
  address: Pick<URL, 'pathname' | 'search'>,
  directory: SearchDirectory,
): SearchAddress | null {
  const filters = filtersAt(address, directory);
  return filters && { filters, page: decodePage(new URLSearchParams(address.search)) };
}

export function useSearchAddress(): SearchAddress | null {
  return readSearchAddress(useLocation(), useSite().directory);
}
