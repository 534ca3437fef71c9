export * from './TransactionsScreen/TransactionsScreen';
