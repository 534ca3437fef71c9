import { getLocations, getQuickLinks, getTextLinks, type Preload, useCall } from '@chophien/api';
import { dataOf, type Remote, type SearchFilters } from '@chophien/domain';
import { useState } from 'react';

const LOADING = { status: 'loading' } as const;

function textLinksInput({ q, category_id, city_id, district_id, brand_id }: SearchFilters) {
  return { q, category_id, city_id, district_id, brand_id };
}

export function preloadLinks(preload: Preload, filters: SearchFilters) {
  return Promise.all([
    preload(getQuickLinks, filters),
    preload(getLocations, filters),
    preload(getTextLinks, textLinksInput(filters)),
  ]);
}

/** Listings with the links around them. The page does without any links that fail to load. */
export function useLinkedResults<Results>(
  filters: SearchFilters,
  listings: Remote<Results>,
  awaitsStrip = false,
) {
  const quickLinks = useCall(getQuickLinks, filters);

  // The last outline stays while the next one loads, so that the chips do not blink.
  const fresh = dataOf(quickLinks)?.outline;
  const [outline, setOutline] = useState(fresh);
  if (quickLinks.status !== 'loading' && outline !== fresh) setOutline(fresh);

  // What stands above the listings would push them down if it came after them.
  const [shown, setShown] = useState(dataOf(listings));
  const isWaiting = (quickLinks.status === 'loading' || awaitsStrip) && dataOf(listings) !== shown;
  // Once listings show they stay, also while a part that failed is tried again.
  if (!isWaiting && dataOf(listings) !== shown) setShown(dataOf(listings));

  return {
    results: isWaiting ? LOADING : listings,
    outline,
    quickLinks: dataOf(quickLinks),
    locations: dataOf(useCall(getLocations, filters)),
    textLinks: dataOf(useCall(getTextLinks, textLinksInput(filters))),
  };
}
