export { indexListings } from './document';
export { searchHandlers } from './handlers';
export { findFeatured, findLatest } from './queries';
export { prepareSearch, reindexAll, reindexOutdated } from './reindex';
