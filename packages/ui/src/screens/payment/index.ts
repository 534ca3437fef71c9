export * from './BankPaymentScreen/BankPaymentScreen';
export * from './DepositScreen/DepositScreen';
export * from './DepositStatusScreen/DepositStatusScreen';
export * from './PaymentMethods/PaymentMethods';
export * from './ReceiptsScreen/ReceiptsScreen';
export * from './TransferDetails/TransferDetails';
