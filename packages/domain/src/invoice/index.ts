export * from './address';
export * from './revenue';
export * from './schemas';
export * from './status';
