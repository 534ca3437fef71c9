export * from './address';
export * from './attributeFilters';
export * from './schemas';
