import * as z from 'zod/mini';
import { WEBSITE } from '../category/ids';
import { CONTACT_TYPE, REVIEW_STATUS } from '../listing/lifecycle';
import { listingSummarySchema } from '../listing/schemas';
import { LISTING_STATUSES, OWNER_ACTIONS } from '../listing/transitions';
import { LISTING_EVENT_KINDS } from './events';
import { LEAD_STATES } from './texts';

export const myListingWebsiteSchema = z.literal([WEBSITE.main, WEBSITE.property, WEBSITE.jobs]);
export type MyListingWebsite = z.infer<typeof myListingWebsiteSchema>;

export const ownerActionSchema = z.enum(OWNER_ACTIONS);

/** Each counts a visitor once a day. Contacts are calls and messages. */
export const listingFiguresSchema = z.object({
  impressions: z.int(),
  views: z.int(),
  contacts: z.int(),
});
export type ListingFigures = z.infer<typeof listingFiguresSchema>;

export const listingDaySchema = z.extend(listingFiguresSchema, { day: z.string() });
export type ListingDay = z.infer<typeof listingDaySchema>;

/** A listing as its seller sees it. */
export const myListingSchema = z.extend(listingSummarySchema, {
  status: z.enum(LISTING_STATUSES),
  review_status: z.literal([REVIEW_STATUS.waiting, REVIEW_STATUS.approved, REVIEW_STATUS.rejected]),
  /** Why staff rejected it. It stays until they approve it. */
  review_note: z.nullable(z.string()),
  version: z.int(),
  /** Null until it first goes live. */
  expires_at: z.nullable(z.string()),
  /** Until when a deleted one can be brought back. */
  undelete_until: z.nullable(z.string()),
  /** Over its whole life. */
  figures: listingFiguresSchema,
  /** Whose it is, if the reader is that user's agent and asked for it alone. */
  member: z.optional(z.object({ id: z.int(), name: z.string() })),
});
export type MyListing = z.infer<typeof myListingSchema>;

export const myListingCountsSchema = z.object({
  active: z.int(),
  waiting: z.int(),
  rejected: z.int(),
  expired: z.int(),
  hidden: z.int(),
  deleted: z.int(),
});
export type MyListingCounts = z.infer<typeof myListingCountsSchema>;

export const myListingFiltersSchema = z.object({
  websites: z.array(z.object({ id: myListingWebsiteSchema, name: z.string(), total: z.int() })),
  /** The root categories in which some of the free quota is in use. */
  quotas: z.array(
    z.object({ category_id: z.int(), name: z.string(), limit: z.int(), used: z.int() }),
  ),
});
export type MyListingFilters = z.infer<typeof myListingFiltersSchema>;

/** How an action on many went for one of them: `listing` as it now is, and why not if it failed. */
export const listingOutcomeSchema = z.object({
  listing: myListingSchema,
  failure: z.nullable(z.object({ code: z.string(), message: z.string() })),
});
export type ListingOutcome = z.infer<typeof listingOutcomeSchema>;

export const leadStateSchema = z.enum(LEAD_STATES);

/** A user who made contact about a listing. */
export const listingLeadSchema = z.object({
  user_id: z.int(),
  name: z.string(),
  avatar_url: z.nullable(z.string()),
  types: z.array(z.literal([CONTACT_TYPE.call, CONTACT_TYPE.chat, CONTACT_TYPE.login])),
  /** The last time. */
  contacted_at: z.string(),
  state: leadStateSchema,
  /** The seller's conversation with them about this listing. */
  conversation_id: z.nullable(z.int()),
});
export type ListingLead = z.infer<typeof listingLeadSchema>;

export const listingEventSchema = z.object({
  id: z.int(),
  kind: z.enum(LISTING_EVENT_KINDS),
  /** Who did it, if that was the seller or an agent, and not the reader. */
  actor_name: z.optional(z.string()),
  note: z.nullable(z.string()),
  created_at: z.string(),
});
export type ListingEvent = z.infer<typeof listingEventSchema>;
