export { crawlerRoutes } from './crawlerRoutes';
export { seoHandlers } from './handlers';
