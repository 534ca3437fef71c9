import {
  decodeFilters,
  decodePage,
  filtersFromSlugs,
  type SearchDirectory,
  type SearchFilters,
} from '@chophien/domain';
import { type Params, useLocation, useParams } from 'react-router-dom';
import { useSite } from '../site/site';

export interface SearchAddress {
  filters: SearchFilters;
  page: number;
}

/** What a result page's path and query ask for; null when the path names no category or place. */
export function readSearchAddress(
  params: Params,
  query: URLSearchParams,
  directory: SearchDirectory,
): SearchAddress | null {
  const inPath = filtersFromSlugs(params, directory);
  return inPath && { filters: { ...decodeFilters(query), ...inPath }, page: decodePage(query) };
}

export function useSearchAddress(): SearchAddress | null {
  return readSearchAddress(
    useParams(),
    new URLSearchParams(useLocation().search),
    useSite().directory,
  );
}
