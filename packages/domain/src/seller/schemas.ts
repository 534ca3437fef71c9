import * as z from 'zod/mini';
import { listingSummarySchema, sellerSchema } from '../listing/schemas';

/** A seller's public page. Anonymous listings are neither listed nor counted. */
export const sellerProfileSchema = z.object({
  seller: z.extend(sellerSchema, { description: z.string() }),
  /** The root categories that have live listings, the fullest first. */
  categories: z.array(z.object({ id: z.int(), name: z.string(), total: z.int() })),
  /** One page of the live listings in the category asked for, or in all. */
  items: z.array(listingSummarySchema),
  total: z.int(),
});
export type SellerProfile = z.infer<typeof sellerProfileSchema>;
