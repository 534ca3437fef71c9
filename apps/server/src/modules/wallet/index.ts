export { mainOf, promotionalOf, SYSTEM } from './accounts';
export { balancesOf, lockWallets } from './balances';
export { walletHandlers } from './handlers';
export { moveMoney, requestReused } from './moveMoney';
export { ownsTransactions } from './ownership';
export { assertForfeitAgreed, walletPersonalData } from './personalData';
export { ledgerEntries, ledgerTransfers, wallets } from './tables';
