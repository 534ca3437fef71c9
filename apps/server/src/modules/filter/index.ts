export { filterHandlers } from './handlers';
