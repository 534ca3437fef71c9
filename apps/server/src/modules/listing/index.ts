export { listingHandlers } from './handlers';
export { insertListings, type NewListing } from './insert';
export { leafIdOf, loadSummaries, presentSummary } from './present';
export {
  countLiveByRoot,
  findListingByDedupeKey,
  findPublicListing,
  keepPublicIds,
} from './queries';
export { type ListingRow, listings } from './tables';
export { hasPage, isLive } from './visibility';
