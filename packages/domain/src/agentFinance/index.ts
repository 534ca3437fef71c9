export * from './commission';
export * from './periods';
export * from './statistics';
export * from './transfer';
export * from './transferForm';
