export * from './check';
export * from './config';
export * from './draft';
export * from './input';
