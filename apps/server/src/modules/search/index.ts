export { countBy } from './countBy';
export { indexListings } from './document';
export {
  findFeatured,
  findIds,
  findLatest,
  findListings,
  findNewMatches,
  readFilters,
} from './find';
export { searchHandlers } from './handlers';
export type { CountKey } from './keys';
export { prepareSearch, reindexAll, reindexOutdated } from './reindex';
