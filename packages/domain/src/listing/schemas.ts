import * as z from 'zod/mini';
import { userTypeSchema } from '../account/schemas';
import { photoSchema } from '../photo/rules';
import { placeIdsSchema } from '../place/schemas';
import { pricingSchema } from '../price/schemas';
import { listingStateSchema } from './lifecycle';

/** Answers to a category's posting form, by field key: a number, or the id of a choice. */
export const attributesSchema = z.record(z.string(), z.number());
export type Attributes = z.infer<typeof attributesSchema>;

/** A listing as a card shows it. */
export const listingSummarySchema = z.object({
  id: z.int(),
  title: z.string(),
  url: z.string(),
  /** The root category. */
  category_id: z.int(),
  subcategory_id: z.nullable(z.int()),
  ...pricingSchema.shape,
  /** A property's price or rent over its area. Null where the price is itself per m². */
  price_per_m2: z.nullable(z.int()),
  ...placeIdsSchema.shape,
  /** Short, such as "Quận 7, TP. Hồ Chí Minh" or "Hà Nội và 2 nơi khác". */
  location: z.string(),
  /** Up to three short facts, such as "52 m²" and "3 PN". */
  highlights: z.array(z.string()),
  cover: z.nullable(photoSchema),
  image_count: z.int(),
  /** The sum of its service flags. */
  services: z.int(),
  state: listingStateSchema,
  /** Null for an anonymous listing. */
  contact_name: z.nullable(z.string()),
  published_at: z.string(),
});
export type ListingSummary = z.infer<typeof listingSummarySchema>;

export const sellerSchema = z.object({
  id: z.int(),
  name: z.string(),
  avatar_url: z._default(z.nullable(z.string()), null),
  user_type_id: userTypeSchema,
  phone_verified: z.boolean(),
  joined_at: z.string(),
});
export type Seller = z.infer<typeof sellerSchema>;

/** An attribute in words, such as `{ key: 'area', label: 'Diện tích', value: '52 m²' }`. */
export const specSchema = z.object({ key: z.string(), label: z.string(), value: z.string() });
export type Spec = z.infer<typeof specSchema>;

export const listingDetailSchema = z.extend(listingSummarySchema, {
  body: z.string(),
  images: z.array(photoSchema),
  video_url: z.nullable(z.string()),
  attributes: attributesSchema,
  specs: z.array(specSchema),
  /** In the units that held until 30 June 2025. */
  address: z.string(),
  /** In today's units; null when it would say nothing more than `address`. */
  new_address: z.nullable(z.string()),
  /** The housing project that a property is in. */
  project: z.nullable(z.object({ id: z.int(), name: z.string() })),
  is_anonymous: z.boolean(),
  /** Null for an anonymous or imported listing. */
  seller: z.nullable(sellerSchema),
  /** Masked, as "0912 *** ***". Null when there is none to reveal. */
  phone: z.nullable(z.string()),
  /** Whether someone reads messages about it: so for an anonymous listing, but no imported one. */
  can_message: z.boolean(),
  expires_at: z.string(),
});
export type ListingDetail = z.infer<typeof listingDetailSchema>;
