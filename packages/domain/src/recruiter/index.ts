export * from './address';
export * from './filters';
export * from './schemas';
export * from './terms';
