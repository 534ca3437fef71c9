import {
  idSchema,
  invoiceDatesShape,
  invoiceFiltersSchema,
  invoiceSchema,
  invoiceStatusCountSchema,
  invoiceTotalsSchema,
  listOf,
  pagingShape,
  refundReasonSchema,
  revenueSchema,
  revenueSpanSchema,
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

export const getAllInvoices = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/admin/invoices',
  summary: 'Everyone’s invoices, newest first; `q` is an invoice’s number or its buyer’s phone',
  access: 'administrator',
  input: z.extend(invoiceFiltersSchema, {
    q: z.optional(z.string().check(z.maxLength(40, 'Từ khóa dài tối đa 40 ký tự.'))),
    ...pagingShape(),
  }),
  output: listOf(invoiceSchema),
});

export const getAnyInvoice = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/admin/invoices/{id}',
  summary: 'Anyone’s invoice',
  access: 'administrator',
  input: z.object({ id: idSchema }),
  output: invoiceSchema,
});

export const refundInvoice = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/admin/invoices/{id}/refund',
  summary: 'Give back what is left of a paid invoice, and take back what it bought and earned',
  access: 'administrator',
  action: 'Hoàn tiền hóa đơn',
  input: z.object({ id: idSchema, reason: refundReasonSchema }),
  output: invoiceSchema,
});

export const getRevenue = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/admin/revenue',
  summary: 'Sales and refunds by day or month, and sales by service',
  access: 'administrator',
  input: z.object({ span: z._default(revenueSpanSchema, '30d') }),
  output: revenueSchema,
});
