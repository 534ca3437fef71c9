export * from './address';
export * from './schemas';
