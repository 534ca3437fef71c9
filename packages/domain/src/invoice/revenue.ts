import * as z from 'zod/mini';
import { DAY_MS, vietnamDay } from '../time/format';

export const revenueSpanSchema = z.enum(['30d', '90d', '12m']);
export type RevenueSpan = z.infer<typeof revenueSpanSchema>;

const SPAN_DAYS = { '30d': 30, '90d': 90 };
const SPAN_MONTHS = 12;

/** The days ("2026-12-25") or months ("2026-12") of a span in Vietnam, ending with the present. */
export function revenueBuckets(span: RevenueSpan, now: number): string[] {
  if (span !== '12m') {
    const length = SPAN_DAYS[span];
    return Array.from({ length }, (_, index) => vietnamDay(now - (length - 1 - index) * DAY_MS));
  }
  const today = new Date(vietnamDay(now));
  return Array.from({ length: SPAN_MONTHS }, (_, index) => {
    const month = today.getUTCMonth() - (SPAN_MONTHS - 1 - index);
    return new Date(Date.UTC(today.getUTCFullYear(), month)).toISOString().slice(0, 7);
  });
}

/** A sale counts on the day it was paid, and a refund on the day it was made. */
export const revenueSchema = z.object({
  span: revenueSpanSchema,
  points: z.array(z.object({ date: z.string(), sales: z.int(), refunded: z.int() })),
  invoices: z.int(),
  /** With VAT. */
  sales: z.int(),
  /** The part of `sales` that promotional balances paid. */
  promotional: z.int(),
  refunded: z.int(),
  /** Less that of refunds. */
  vat: z.int(),
  /** Sales less refunds and VAT. */
  net: z.int(),
  /** The best seller first. */
  services: z.array(z.object({ service_id: z.int(), name: z.string(), sales: z.int() })),
});
export type Revenue = z.infer<typeof revenueSchema>;
