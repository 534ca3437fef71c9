export * from './examples';
export * from './mock';
