export * from './alertTime';
export * from './rules';
export * from './schemas';
export * from './storedFilters';
