export * from './balances';
export * from './transactionTypes';
