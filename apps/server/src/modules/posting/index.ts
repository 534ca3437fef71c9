export type { NewListing } from '../listing';
export { postingHandlers } from './handlers';
export { publishListings } from './publish';
