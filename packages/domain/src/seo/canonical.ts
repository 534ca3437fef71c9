import {
  decodeFilters,
  decodePage,
  filtersFromSlugs,
  type SearchDirectory,
  searchUrl,
} from '../search/address';
import type { SearchFilters } from '../search/schemas';
import { PATH } from '../site/constants';

interface Address {
  pathname: string;
  search: string;
}

/** The path as routes match it: in any case, and with or without a closing slash. */
function plainPath(pathname: string): string {
  return `/${pathname.toLowerCase().split('/').filter(Boolean).join('/')}`;
}

/** The filters of a result page's address; null for any other page. */
export function filtersAt({ pathname, search }: Address, directory: SearchDirectory) {
  const path = plainPath(pathname);
  const [, category, city, district, ...rest] = path.split('/');
  if (!category || rest.length > 0) return null;

  const inPath = filtersFromSlugs(
    path === PATH.search ? {} : { category, city, district },
    directory,
  );
  return inPath && { ...decodeFilters(new URLSearchParams(search)), ...inPath };
}

/** One address for the same listings, however they are sorted. */
export function canonicalResultsPath(
  { sort, spelling, ...filters }: SearchFilters,
  directory: SearchDirectory,
  page: number,
): string {
  return searchUrl(filters, directory, page);
}

/** The one path of a page, without whatever was added to its address, and its page number. */
export function canonicalOf(address: Address, directory: SearchDirectory) {
  const page = decodePage(new URLSearchParams(address.search));
  const filters = filtersAt(address, directory);
  if (filters) return { path: canonicalResultsPath(filters, directory, page), page };

  const path = plainPath(address.pathname);
  const isList = path === PATH.policy;
  return isList && page > 1 ? { path: `${path}?page=${page}`, page } : { path, page: 1 };
}
