export * from './address';
export * from './brief';
export * from './members';
export * from './rules';
export * from './schemas';
export * from './texts';
