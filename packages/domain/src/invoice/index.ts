export * from './revenue';
export * from './schemas';
export * from './status';
