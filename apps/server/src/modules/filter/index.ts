export { configOf } from './catalog';
export { filterHandlers } from './handlers';
export { nameFilters } from './names';
export { countChoices, keysThatApply, readSearch } from './values';
