export * from './change';
export * from './chips';
export * from './config';
export * from './keys';
export * from './placeAliases';
export * from './ranges';
export * from './schemas';
export * from './steps';
