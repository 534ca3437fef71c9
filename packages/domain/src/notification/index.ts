export * from './address';
export * from './descriptions';
export * from './kinds';
export * from './schemas';
export * from './settings';
