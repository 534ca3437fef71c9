export * from './address';
export * from './balances';
export * from './days';
export * from './format';
export * from './schemas';
export * from './transactionTypes';
