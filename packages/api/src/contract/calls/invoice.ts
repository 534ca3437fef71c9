import {
  idSchema,
  invoiceDatesShape,
  invoiceFiltersSchema,
  invoiceSchema,
  invoiceStatusCountSchema,
  invoiceTotalsSchema,
  listOf,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getInvoices = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/invoices/self',
  summary: 'Own invoices, newest first',
  access: 'user',
  input: z.extend(invoiceFiltersSchema, pagingShape()),
  output: listOf(invoiceSchema),
});

export const getInvoiceTotals = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/invoices/self/total',
  summary: 'The count and sums of own invoices',
  access: 'user',
  input: invoiceFiltersSchema,
  output: invoiceTotalsSchema,
});

export const getInvoiceStatusCounts = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/invoices/self-status',
  summary: 'How many own invoices have each status',
  access: 'user',
  input: z.object(invoiceDatesShape),
  output: listOf(invoiceStatusCountSchema),
});

export const getInvoice = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/invoices/{id}/detail',
  summary: 'One own invoice',
  access: 'user',
  owns: { field: 'id', kind: 'invoice' },
  input: z.object({ id: idSchema }),
  output: invoiceSchema,
});

export const payInvoice = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/invoices/{id}/self-paid',
  summary: 'Pay an open invoice from the wallet and start its services; a repeat changes nothing',
  access: 'user',
  owns: { field: 'id', kind: 'invoice' },
  input: z.object({ id: idSchema }),
  output: invoiceSchema,
});

export const cancelInvoice = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/invoices/{id}/cancel',
  summary: 'Cancel an invoice that was not paid',
  access: 'user',
  owns: { field: 'id', kind: 'invoice' },
  input: z.object({ id: idSchema }),
  output: invoiceSchema,
});
