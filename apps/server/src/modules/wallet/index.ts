export { walletHandlers } from './handlers';
export { ownsTransactions } from './ownership';
export { walletPersonalData } from './personalData';
