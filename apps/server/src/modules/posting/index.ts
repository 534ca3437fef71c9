export type { NewListing } from '../listing';
export { publishListings } from './publish';
