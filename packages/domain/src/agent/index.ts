export * from './brief';
export * from './rules';
export * from './schemas';
export * from './texts';
