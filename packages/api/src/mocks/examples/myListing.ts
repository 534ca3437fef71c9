import type { ListingStatus, MyListing, OwnerAction } from '@chophien/domain';
import {
  SAMPLE_LISTING_EVENTS,
  SAMPLE_LISTING_LEADS,
  SAMPLE_MY_LISTING_COUNTS,
  SAMPLE_MY_LISTING_FILTERS,
  sampleListingDays,
  sampleMyListing,
  sampleMyListings,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

const AFTER: Record<OwnerAction, ListingStatus> = {
  refresh: 'active',
  show: 'active',
  hide: 'hidden',
  mark_sold: 'sold',
  delete: 'deleted',
  undelete: 'active',
};

function listingOf(id: number, status?: ListingStatus): MyListing {
  const all = sampleMyListings();
  const index = Math.max(
    0,
    all.findIndex((each) => each.id === id),
  );
  return { ...sampleMyListing(status ?? all[index]?.status, index), id };
}

export const myListingExamples = {
  getMyListings: ({ state }) =>
    list(
      sampleMyListings().filter((each) =>
        state ? each.state === state : each.state !== 'deleted',
      ),
    ),
  getMyListingCounts: () => SAMPLE_MY_LISTING_COUNTS,
  getMyListingFilters: () => SAMPLE_MY_LISTING_FILTERS,
  getMyListing: ({ id }) => listingOf(id),
  getMyListingDays: ({ days }) => list(sampleListingDays(days)),
  getListingHistory: () => list(SAMPLE_LISTING_EVENTS),
  getListingLeads: () => list(SAMPLE_LISTING_LEADS),
  setLeadState: () => ({}),
  hideListing: ({ id, sold }) => listingOf(id, sold ? AFTER.mark_sold : AFTER.hide),
  showListing: ({ id }) => listingOf(id, AFTER.show),
  refreshListing: ({ id }) => listingOf(id, AFTER.refresh),
  deleteListing: ({ id }) => listingOf(id, AFTER.delete),
  undeleteListing: ({ id }) => listingOf(id, AFTER.undelete),
  actOnListings: ({ ids, action }) =>
    list(ids.map((id) => ({ listing: listingOf(id, AFTER[action]), failure: null }))),
} satisfies Partial<Examples>;

export const myListingInputs: ExampleInputs = {
  setLeadState: { user_id: 2, state: 'contacted' },
  actOnListings: { action: 'hide' },
};
