import * as z from 'zod/mini';
import { listingSummarySchema } from '../listing/schemas';

const countedLinkSchema = z.object({
  id: z.int(),
  name: z.string(),
  url: z.string(),
  total: z.int(),
});
export type CountedPropertyLink = z.infer<typeof countedLinkSchema>;

/** The property home for sale or for rent. */
export const propertyHomeSchema = z.object({
  total: z.int(),
  /** When false, every count is a lower bound. */
  total_is_exact: z.boolean(),
  /** Every kind of property, in the posting form's order. */
  kinds: z.array(countedLinkSchema),
  /** The busiest first, as are `districts`. */
  cities: z.array(countedLinkSchema),
  districts: z.array(countedLinkSchema),
  latest: z.array(listingSummarySchema),
});
export type PropertyHome = z.infer<typeof propertyHomeSchema>;
