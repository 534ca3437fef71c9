export { indexListings } from './document';
