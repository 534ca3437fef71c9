export { invoiceHandlers } from './handlers';
export { ownsInvoices } from './ownership';
export { invoicePersonalData } from './personalData';
