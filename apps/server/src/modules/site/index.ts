export { siteHandlers } from './handlers';
