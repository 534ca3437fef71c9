export * from './addresses';
export * from './events';
export * from './query';
export * from './schemas';
export * from './search';
export * from './texts';
export * from './undo';
