export { seoHandlers } from './handlers';
