export * from './addresses';
export * from './events';
export * from './schemas';
export * from './search';
export * from './texts';
