import { type ListingDetail, listingDetailSchema } from '@chophien/domain';
import { sampleHome } from '@chophien/domain/samples';
import {
  getLatestListings,
  getListing,
  getSimilarListings,
  searchListings,
} from '../../contract/calls';
import { examples } from '../examples';
import { mock } from '../mock';

/** Remembers the listings that were shown, so that an id means the same one on every page. */
export function listingsScenario() {
  const byId = new Map<number, ListingDetail>();

  /** The examples' lists hold whole listings, which the contract cuts down to summaries. */
  function remember<List extends { items: unknown[] } | undefined>(list: List): List {
    for (const item of list?.items ?? []) {
      const listing = listingDetailSchema.parse(item);
      byId.set(listing.id, listing);
    }
    return list;
  }

  const { featured, latest } = sampleHome();
  remember({ items: [...featured, ...latest] });

  return {
    handlers: [
      mock.answers(searchListings, (input) => remember(examples.searchListings(input))),
      mock.answers(getLatestListings, (input) => remember(examples.getLatestListings(input))),
      mock.answers(getSimilarListings, (input) => remember(examples.getSimilarListings(input))),
      mock.answers(getListing, ({ id }) => byId.get(id)),
    ],
    /** The listings of these ids that exist, in the order given. */
    find: (ids: number[]) => ids.flatMap((id) => byId.get(id) ?? []),
    add: (listing: ListingDetail) => void byId.set(listing.id, listing),
    remove: (id: number) => void byId.delete(id),
  };
}

export type ListingsScenario = ReturnType<typeof listingsScenario>;
