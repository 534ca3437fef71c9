export { sellerHandlers } from './handlers';
export { shownListingsOf } from './queries';
