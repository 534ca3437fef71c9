import {
  getLocations,
  getQuickLinks,
  getSpecialListings,
  getTextLinks,
  type Preload,
  searchListings,
  useCall,
} from '@chophien/api';
import { dataOf, pageWindow } from '@chophien/domain';
import { useState } from 'react';
import type { SearchAddress } from './searchAddress';

const FEATURED_LIMIT = 10;
const LOADING = { status: 'loading' } as const;

/** Only the listings depend on the page, so turning it asks for nothing else. */
function inputsOf({ filters, page }: SearchAddress) {
  const { sort, ...unsorted } = filters;
  const { q, category_id, city_id, district_id, brand_id } = filters;
  return {
    listings: { ...filters, ...pageWindow(page) },
    featured: page === 1 ? { ...unsorted, limit: FEATURED_LIMIT } : null,
    textLinks: { q, category_id, city_id, district_id, brand_id },
  };
}

export function preloadResults(preload: Preload, address: SearchAddress) {
  const { listings, featured, textLinks } = inputsOf(address);
  return Promise.all([
    preload(searchListings, listings),
    featured && preload(getSpecialListings, featured),
    preload(getQuickLinks, address.filters),
    preload(getLocations, address.filters),
    preload(getTextLinks, textLinks),
  ]);
}

/** The data of a result page. Only the listings must load: the page does without any other part. */
export function useResults(address: SearchAddress) {
  const inputs = inputsOf(address);
  const listings = useCall(searchListings, inputs.listings);
  const featured = useCall(getSpecialListings, inputs.featured);
  const quickLinks = useCall(getQuickLinks, address.filters);

  // The last outline stays while the next one loads, so that the chips do not blink.
  const fresh = dataOf(quickLinks)?.outline;
  const [outline, setOutline] = useState(fresh);
  if (quickLinks.status !== 'loading' && outline !== fresh) setOutline(fresh);

  // What stands above the listings would push them down if it came after them.
  const above = inputs.featured ? [quickLinks, featured] : [quickLinks];
  const [shown, setShown] = useState(dataOf(listings));
  const isWaiting = above.some(({ status }) => status === 'loading') && dataOf(listings) !== shown;
  // Once listings show they stay, also while a part that failed is tried again.
  if (!isWaiting && dataOf(listings) !== shown) setShown(dataOf(listings));

  return {
    results: isWaiting ? LOADING : listings,
    outline,
    quickLinks: dataOf(quickLinks),
    featured: dataOf(featured)?.items,
    locations: dataOf(useCall(getLocations, address.filters)),
    textLinks: dataOf(useCall(getTextLinks, inputs.textLinks)),
  };
}
