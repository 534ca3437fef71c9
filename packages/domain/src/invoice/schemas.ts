import * as z from 'zod/mini';
import { pricedLineSchema, priceFiguresShape } from '../service/schemas';
import { textSchema } from '../text/schemas';
import { bookDaySchema } from '../wallet/days';

/** `expired` is an open invoice past its due time. One refunded only in part is still `paid`. */
export const invoiceStatusSchema = z.enum(['open', 'paid', 'refunded', 'cancelled', 'expired']);
export type InvoiceStatus = z.infer<typeof invoiceStatusSchema>;

export const invoiceLineSchema = z.extend(pricedLineSchema, {
  /** The time that it pays for, once paid. Push-ups have none. */
  starts_at: z.nullable(z.string()),
  ends_at: z.nullable(z.string()),
});
export type InvoiceLine = z.infer<typeof invoiceLineSchema>;

export const invoiceRefundSchema = z.object({
  id: z.int(),
  reason: z.string(),
  amount: z.int(),
  to_main: z.int(),
  to_promotional: z.int(),
  created_at: z.string(),
});
export type InvoiceRefund = z.infer<typeof invoiceRefundSchema>;

export const invoiceSchema = z.object({
  id: z.int(),
  /** "HD000042". */
  number: z.string(),
  status: invoiceStatusSchema,
  buyer: z.object({ id: z.int(), name: z.string(), phone: z.nullable(z.string()) }),
  classified_id: z.nullable(z.int()),
  /** As it was at the purchase. */
  classified_title: z.nullable(z.string()),
  lines: z.array(invoiceLineSchema),
  ...priceFiguresShape,
  rank_percent: z.int(),
  coupon_code: z.nullable(z.string()),
  paid_main: z.int(),
  paid_promotional: z.int(),
  /** The points that paying it earned. */
  points: z.int(),
  refunded: z.int(),
  refunds: z.array(invoiceRefundSchema),
  created_at: z.string(),
  /** An open invoice can be paid until then. */
  due_at: z.string(),
  paid_at: z.nullable(z.string()),
});
export type Invoice = z.infer<typeof invoiceSchema>;

/** Days in Vietnam, both included. */
export const invoiceDatesShape = {
  from: z.optional(bookDaySchema),
  to: z.optional(bookDaySchema),
};

export const invoiceFiltersSchema = z.object({
  status: z.optional(invoiceStatusSchema),
  ...invoiceDatesShape,
});
export type InvoiceFilters = z.infer<typeof invoiceFiltersSchema>;

export const invoiceTotalsSchema = z.object({
  /** How many there are. */
  total: z.int(),
  /** What was paid for them, less refunds. */
  amount: z.int(),
  open_amount: z.int(),
  refunded: z.int(),
});
export type InvoiceTotals = z.infer<typeof invoiceTotalsSchema>;

export const invoiceStatusCountSchema = z.object({ status: invoiceStatusSchema, total: z.int() });
export type InvoiceStatusCount = z.infer<typeof invoiceStatusCountSchema>;

export const refundReasonSchema = textSchema({ label: 'Lý do', min: 5, max: 200 });
