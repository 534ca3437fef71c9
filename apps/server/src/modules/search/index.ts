export { countBy } from './countBy';
export { searchJobs } from './documents/sweep';
export { indexListings } from './documents/write';
export { findFeatured, findIds, findLatest, findListings, findNewMatches } from './find';
export { searchHandlers } from './handlers';
export type { CountKey } from './keys';
export { readFilters } from './readFilters';
export { prepareSearch, reindexAll, reindexOutdated } from './reindex';
