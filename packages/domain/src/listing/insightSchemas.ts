import * as z from 'zod/mini';
import { currencySchema } from '../price/schemas';

/** The usual prices of a thing. Half of the comparable listings ask between `low` and `high`. */
export const usualPriceSchema = z.object({
  /** Property is measured per m², and a salary by the middle of its range. */
  measure: z.enum(['price', 'price_per_m2', 'rent_per_m2', 'salary']),
  currency: currencySchema,
  low: z.number(),
  median: z.number(),
  high: z.number(),
  count: z.int(),
  /** What was compared, such as "Honda Vision, đời 2020 - 2022". */
  basis: z.string(),
});
export type UsualPrice = z.infer<typeof usualPriceSchema>;

/** `value` is one listing's own price, in the same measure. */
export const priceInsightSchema = z.extend(usualPriceSchema, { value: z.number() });
export type PriceInsight = z.infer<typeof priceInsightSchema>;
