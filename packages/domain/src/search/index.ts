export * from './address';
export * from './attributeFilters';
export { findSearchPlace, resultsTitle, resultsTrail } from './describe';
export * from './recent';
export * from './schemas';
