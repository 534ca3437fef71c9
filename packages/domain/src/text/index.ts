export * from './clean';
export * from './fold';
export * from './messages';
export * from './number';
export * from './schemas';
