export { trackingHandlers } from './handlers';
