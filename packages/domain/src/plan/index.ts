export * from './defaults';
export * from './schemas';
