import * as z from 'zod/mini';
import { listingSummarySchema } from '../listing/schemas';

export const serviceUnitSchema = z.enum(['day', 'push_up', 'plan', 'candidate']);
export type ServiceUnit = z.infer<typeof serviceUnitSchema>;

export const serviceTermsSchema = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  unit: serviceUnitSchema,
  /** For one unit, with VAT. */
  price: z.int(),
  /** The quantities to offer as choices. Any from 1 to `max_quantity` can be bought. */
  quantities: z.array(z.int()),
  max_quantity: z.int(),
});
export type ServiceTerms = z.infer<typeof serviceTermsSchema>;

export const allowancesSchema = z.object({
  push_up: z.int(),
  extra_listing: z.int(),
  vip_day: z.int(),
});
export type Allowances = z.infer<typeof allowancesSchema>;
export type AllowanceKind = keyof Allowances;

/** A run of days of one service on one listing. */
export const servicePeriodSchema = z.object({
  id: z.int(),
  service_id: z.int(),
  name: z.string(),
  days: z.int(),
  starts_at: z.string(),
  ends_at: z.string(),
  /** `stopped` is cut short by a refund or a take-down. */
  status: z.enum(['waiting', 'running', 'ended', 'stopped']),
  source: z.enum(['purchase', 'plan', 'reward']),
  /** Null unless the caller paid for it. */
  invoice_id: z.nullable(z.int()),
});
export type ServicePeriod = z.infer<typeof servicePeriodSchema>;

export const listingServicesSchema = z.object({
  listing: listingSummarySchema,
  /** `ends_at` is the end of what the listing already has; more days start then. */
  services: z.array(z.extend(serviceTermsSchema, { ends_at: z.nullable(z.string()) })),
  /** The service that the basket must hold, when the listing is beyond the free quota. */
  required_service_id: z.nullable(z.int()),
  /** Why nothing can be bought for it now. */
  unavailable_reason: z.nullable(z.string()),
  /** What a plan's VIP day gives this listing. */
  vip_day_service_id: z.int(),
  allowances: allowancesSchema,
});
export type ListingServices = z.infer<typeof listingServicesSchema>;

export const priceFiguresShape = {
  /** Before any discount. */
  amount: z.int(),
  rank_discount: z.int(),
  coupon_discount: z.int(),
  /** What is paid. It includes `vat`. */
  total: z.int(),
  vat: z.int(),
};

export const pricedLineSchema = z.object({
  service_id: z.int(),
  plan_id: z.nullable(z.int()),
  name: z.string(),
  unit: serviceUnitSchema,
  quantity: z.int(),
  unit_price: z.int(),
  ...priceFiguresShape,
  vat_percent: z.int(),
});
export type PricedLine = z.infer<typeof pricedLineSchema>;

const balancePairSchema = z.object({ main: z.int(), promotional: z.int() });

export const quoteSchema = z.object({
  lines: z.array(pricedLineSchema),
  ...priceFiguresShape,
  rank_percent: z.int(),
  coupon_code: z.nullable(z.string()),
  balances: balancePairSchema,
  /** What each balance would give. */
  payment: balancePairSchema,
  /** What must be topped up first. */
  shortfall: z.int(),
});
export type Quote = z.infer<typeof quoteSchema>;

export const serviceQuestionSchema = z.object({ question: z.string(), answer: z.string() });
export type ServiceQuestion = z.infer<typeof serviceQuestionSchema>;
