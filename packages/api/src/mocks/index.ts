export * from './examples';
export * from './mock';
export * from './scenarios';
