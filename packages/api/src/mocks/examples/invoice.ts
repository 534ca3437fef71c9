import {
  sampleInvoice,
  sampleInvoiceCounts,
  sampleInvoices,
  sampleInvoiceTotals,
  sampleRevenue,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

const invoicesOf = ({ status }: { status?: string }) =>
  sampleInvoices().filter((invoice) => !status || invoice.status === status);

const invoiceOf = ({ id }: { id: number }) =>
  sampleInvoices().find((invoice) => invoice.id === id) ?? sampleInvoice({ id });

export const invoiceExamples = {
  getInvoices: (filters) => list(invoicesOf(filters)),
  getInvoiceTotals: (filters) => sampleInvoiceTotals(invoicesOf(filters)),
  getInvoiceStatusCounts: () => list(sampleInvoiceCounts()),
  getInvoice: invoiceOf,
  payInvoice: ({ id }) => sampleInvoice({ id }),
  cancelInvoice: ({ id }) => sampleInvoice({ id, status: 'cancelled' }),
  getAllInvoices: (filters) => list(invoicesOf(filters)),
  getAnyInvoice: invoiceOf,
  refundInvoice: ({ id }) => sampleInvoice({ id, status: 'refunded' }),
  getRevenue: ({ span }) => sampleRevenue(span),
} satisfies Partial<Examples>;

export const invoiceInputs: ExampleInputs = { refundInvoice: { reason: 'Khách mua nhầm gói' } };
