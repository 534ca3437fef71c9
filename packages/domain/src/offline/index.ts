export * from './caches';
export * from './copies';
