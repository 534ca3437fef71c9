export { savedSearchHandlers } from './handlers';
export { ownsSavedSearches } from './ownership';
