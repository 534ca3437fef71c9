export { sellerHandlers } from './handlers';
