export { invoiceHandlers } from './handlers';
export { ownsInvoices } from './ownership';
export { invoicePersonalData } from './personalData';
export { loadInvoice } from './present';
export { invoiceStatusOf } from './status';
export {
  assertRoomForOpenInvoice,
  findRequestedInvoice,
  linesOf,
  openInvoice,
  readInvoice,
  updateInvoice,
  updateLine,
} from './store';
export { type InvoiceRow, invoiceRefunds, invoices, type LineRow } from './tables';
