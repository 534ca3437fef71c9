export * from './AdminInvoiceScreen/AdminInvoiceScreen';
export * from './AdminInvoicesScreen/AdminInvoicesScreen';
export * from './InvoiceScreen/InvoiceScreen';
export * from './InvoicesScreen/InvoicesScreen';
export * from './RevenueScreen/RevenueScreen';
