export { contentOf } from './content';
export { listingHandlers } from './handlers';
export { insertListings, type NewListing, toColumns } from './insert';
export { presentDetail } from './present';
export {
  findListing,
  findListingByDedupeKey,
  findPublicListing,
  keepPublicIds,
} from './queries';
export { leafIdOf, stateOf } from './row';
export { loadSummaries, presentSummary, toSummary } from './summaries';
export { type ListingRow, listings } from './tables';
export { hasPage, isLive } from './visibility';
