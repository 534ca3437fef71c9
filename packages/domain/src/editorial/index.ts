export * from './forms';
export * from './limits';
export * from './links';
export * from './names';
export * from './schedule';
export * from './schemas';
