export * from './amount';
export * from './providers';
export * from './receipts';
export * from './schemas';
