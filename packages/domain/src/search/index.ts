export * from './address';
export * from './attributeFilters';
export { resultsTitle } from './describe';
export * from './recent';
export * from './schemas';
export * from './trail';
