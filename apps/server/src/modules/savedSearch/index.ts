export { savedSearchHandlers } from './handlers';
export { savedSearchJobs } from './jobs';
export { ownsSavedSearches } from './ownership';
export { savedSearchPersonalData } from './personalData';
export { addSavedSearch } from './save';
