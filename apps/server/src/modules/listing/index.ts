export { listingHandlers } from './handlers';
export { insertListings, type NewListing } from './insert';
export {
  countLiveByRoot,
  findListingByDedupeKey,
  findPublicListing,
  keepPublicIds,
} from './queries';
export { leafIdOf, stateOf } from './row';
export { loadSummaries, presentSummary } from './summaries';
export { type ListingRow, listings } from './tables';
export { hasPage, isLive } from './visibility';
