import { getSpecialListings, type Preload, searchListings, useCall } from '@chophien/api';
import { dataOf, pageWindow } from '@chophien/domain';
import { preloadLinks, useLinkedResults } from './resultLinks';
import type { SearchAddress } from './searchAddress';

const FEATURED_LIMIT = 10;

/** Only the listings depend on the page, so turning it asks for nothing else. */
function inputsOf({ filters, page }: SearchAddress) {
  const { sort, ...unsorted } = filters;
  return {
    listings: { ...filters, ...pageWindow(page) },
    featured: page === 1 ? { ...unsorted, limit: FEATURED_LIMIT } : null,
  };
}

export function preloadResults(preload: Preload, address: SearchAddress) {
  const { listings, featured } = inputsOf(address);
  return Promise.all([
    preload(searchListings, listings),
    featured && preload(getSpecialListings, featured),
    preloadLinks(preload, address.filters),
  ]);
}

/** The data of a result page. Only the listings must load: the page does without any other part. */
export function useResults(address: SearchAddress) {
  const inputs = inputsOf(address);
  const listings = useCall(searchListings, inputs.listings);
  const featured = useCall(getSpecialListings, inputs.featured);
  const awaitsStrip = inputs.featured !== null && featured.status === 'loading';

  return {
    ...useLinkedResults(address.filters, listings, awaitsStrip),
    featured: dataOf(featured)?.items,
  };
}
