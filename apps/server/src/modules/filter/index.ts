export { filterHandlers } from './handlers';
export { nameFilters } from './names';
