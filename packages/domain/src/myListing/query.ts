import { WEBSITE } from '../category/ids';
import type { ListingState } from '../listing/lifecycle';
import { decodePage } from '../search/address';
import { PATH } from '../site/constants';
import type { MyListingWebsite } from './schemas';
import { MY_LISTING_SEARCH_LIMIT, MY_LISTING_TABS } from './texts';

/** What the address of "my listings" holds. */
export interface MyListingsQuery {
  state: ListingState;
  website?: MyListingWebsite;
  q: string;
  page: number;
}

/** Whatever makes no sense in the address is passed over. */
export function decodeMyListingsQuery(pairs: URLSearchParams): MyListingsQuery {
  return {
    state: MY_LISTING_TABS.find(({ state }) => state === pairs.get('state'))?.state ?? 'active',
    website: Object.values(WEBSITE).find((id) => String(id) === pairs.get('website')),
    q: (pairs.get('q') ?? '').slice(0, MY_LISTING_SEARCH_LIMIT),
    page: decodePage(pairs),
  };
}

export function myListingsUrl({ state, website, q, page = 1 }: Partial<MyListingsQuery>): string {
  const pairs = new URLSearchParams();
  if (state && state !== 'active') pairs.set('state', state);
  if (website) pairs.set('website', String(website));
  if (q) pairs.set('q', q);
  if (page > 1) pairs.set('page', String(page));
  return [PATH.myListings, pairs.toString()].filter(Boolean).join('?');
}
