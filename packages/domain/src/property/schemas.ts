import * as z from 'zod/mini';
import { DEALS } from './deal';

export const dealSchema = z.enum(DEALS);

export const priceSeriesSchema = z.object({
  /** Null for all kinds together. */
  property_type: z.nullable(z.int()),
  name: z.string(),
  /** One for each month: đồng per m² (a month, for rent). Null where listings are too few. */
  points: z.array(z.nullable(z.object({ median: z.int(), count: z.int() }))),
});
export type PriceSeries = z.infer<typeof priceSeriesSchema>;

/** A district's asking prices. */
export const housePricesSchema = z.object({
  deal: dealSchema,
  district_id: z.int(),
  district_name: z.string(),
  /** Such as "2026-03", oldest first. */
  months: z.array(z.string()),
  /** All kinds together and then the kinds that have enough listings. Empty when nothing has. */
  series: z.array(priceSeriesSchema),
});
export type HousePrices = z.infer<typeof housePricesSchema>;

/** A housing project and what is on offer in it now. */
export const projectSummarySchema = z.object({
  id: z.int(),
  name: z.string(),
  location: z.string(),
  /** Its listings. */
  url: z.string(),
  total: z.int(),
  total_is_exact: z.boolean(),
  /** Medians, or null where listings are too few. */
  sale_price_per_m2: z.nullable(z.int()),
  monthly_rent: z.nullable(z.int()),
});
export type ProjectSummary = z.infer<typeof projectSummarySchema>;
