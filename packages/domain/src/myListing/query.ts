import { memberIdIn } from '../agent/address';
import { WEBSITE } from '../category/ids';
import type { ListingState } from '../listing/lifecycle';
import { decodePage } from '../search/address';
import { PATH } from '../site/constants';
import type { MyListingWebsite } from './schemas';
import { MY_LISTING_SEARCH_LIMIT, MY_LISTING_TABS } from './texts';

/** What the address of "my listings" holds. */
export interface MyListingsQuery {
  /** The member whose listings an agent is managing. */
  user_id?: number;
  state: ListingState;
  website?: MyListingWebsite;
  q: string;
  page: number;
}

/** Whatever makes no sense in the address is passed over. */
export function decodeMyListingsQuery(pairs: URLSearchParams): MyListingsQuery {
  return {
    user_id: memberIdIn(pairs),
    state: MY_LISTING_TABS.find(({ state }) => state === pairs.get('state'))?.state ?? 'active',
    website: Object.values(WEBSITE).find((id) => String(id) === pairs.get('website')),
    q: (pairs.get('q') ?? '').slice(0, MY_LISTING_SEARCH_LIMIT),
    page: decodePage(pairs),
  };
}

export function myListingsUrl(query: Partial<MyListingsQuery>): string {
  const { user_id, state, website, q, page = 1 } = query;
  const pairs = new URLSearchParams();
  if (user_id) pairs.set('user_id', String(user_id));
  if (state && state !== 'active') pairs.set('state', state);
  if (website) pairs.set('website', String(website));
  if (q) pairs.set('q', q);
  if (page > 1) pairs.set('page', String(page));
  return [PATH.myListings, pairs.toString()].filter(Boolean).join('?');
}
