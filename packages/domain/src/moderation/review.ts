import * as z from 'zod/mini';
import { listingDetailSchema } from '../listing/schemas';
import { LISTING_STATUSES } from '../listing/transitions';
import { photoSchema } from '../photo/rules';
import { screeningFlagSchema } from '../screening/flags';
import { textSchema } from '../text/schemas';
import { reportDigestSchema } from './reports';
import { REJECTION_REASON_LENGTH } from './texts';

export const rejectionReasonSchema = textSchema({
  label: 'Lý do',
  min: 5,
  max: REJECTION_REASON_LENGTH,
  multiline: true,
});

/** Who posted a listing, anonymously or not, and how they have behaved. */
export const sellerRecordSchema = z.object({
  id: z.int(),
  name: z.string(),
  joined_at: z.string(),
  live: z.int(),
  /** Times that staff rejected or took down a listing of theirs. */
  rejections: z.int(),
  /** Reports of their conversations that staff upheld. */
  violations: z.int(),
});
export type SellerRecord = z.infer<typeof sellerRecordSchema>;

/** A listing that a flag points to. */
export const comparedListingSchema = z.object({
  id: z.int(),
  title: z.string(),
  body: z.string(),
  status: z.enum(LISTING_STATUSES),
  seller_id: z.int(),
  seller_name: z.string(),
  images: z.array(photoSchema),
  published_at: z.string(),
});
export type ComparedListing = z.infer<typeof comparedListingSchema>;

/** All that staff need to decide about one version of a listing. */
export const listingReviewSchema = z.object({
  listing: listingDetailSchema,
  category: z.string(),
  version: z.int(),
  status: z.enum(LISTING_STATUSES),
  flags: z.array(screeningFlagSchema),
  compared: z.array(comparedListingSchema),
  /** Why staff rejected it, if they have not approved it since. */
  rejection: z.nullable(z.string()),
  /** Those that wait for staff. */
  reports: z.nullable(reportDigestSchema),
  seller: sellerRecordSchema,
});
export type ListingReview = z.infer<typeof listingReviewSchema>;

/** One listing, and where it stands among those that wait. */
export const reviewQueueSchema = z.object({
  /** Null when none was asked for and none waits. */
  review: z.nullable(listingReviewSchema),
  total: z.int(),
  /** How many wait before this one. */
  ahead: z.int(),
  previous_id: z.nullable(z.int()),
  next_id: z.nullable(z.int()),
});
export type ReviewQueue = z.infer<typeof reviewQueueSchema>;
