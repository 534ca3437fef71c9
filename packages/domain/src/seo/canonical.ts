import { articlesUrl } from '../content/links';
import {
  decodeFilters,
  decodePage,
  filtersFromSlugs,
  type SearchDirectory,
  searchUrl,
} from '../search/address';
import type { SearchFilters } from '../search/schemas';
import { sellerIdFromPath, sellerUrl } from '../seller/address';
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
  const query = new URLSearchParams(address.search);
  const page = decodePage(query);
  const filters = filtersAt(address, directory);
  if (filters) return { path: canonicalResultsPath(filters, directory, page), page };

  const path = plainPath(address.pathname);
  if (path === PATH.policy) return { path: articlesUrl(page), page };

  const sellerId = sellerIdFromPath(path.slice(path.lastIndexOf('/') + 1));
  if (sellerId === null || path !== sellerUrl(sellerId)) return { path, page: 1 };
  const { category_id } = decodeFilters(query);
  return { path: sellerUrl(sellerId, { category_id, page }), page };
}
