export * from './constants';
export * from './taxCode';
