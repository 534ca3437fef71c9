export * from './call';
export * from './calls';
export * from './openapi';
export * from './readInput';
export * from './registry';
