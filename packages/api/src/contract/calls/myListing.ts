import {
  idSchema,
  leadStateSchema,
  listingDaySchema,
  listingEventSchema,
  listingLeadSchema,
  listingOutcomeSchema,
  listingStateSchema,
  listOf,
  MY_LISTING_CHART_DAYS,
  MY_LISTING_SEARCH_LIMIT,
  MY_LISTINGS_BULK_LIMIT,
  myListingCountsSchema,
  myListingFiltersSchema,
  myListingSchema,
  myListingWebsiteSchema,
  ownerActionSchema,
  pagingShape,
  textSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

/** An agent may name one of its members in place of itself. */
const seller = () => ({ user_id: z.optional(idSchema) });

const narrowing = () => ({
  ...seller(),
  website: z.optional(myListingWebsiteSchema),
  /** Words of the title, with or without accents, or the listing's number. */
  q: z.optional(textSchema({ label: 'Từ khóa', min: 0, max: MY_LISTING_SEARCH_LIMIT })),
});

const manyIds = () => z.array(idSchema).check(z.minLength(1), z.maxLength(MY_LISTINGS_BULK_LIMIT));

export const getMyListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/my-classifieds',
  summary: 'Own listings, the last posted first; without a state, all but the deleted ones',
  access: 'user',
  input: z.object({ ...narrowing(), state: z.optional(listingStateSchema), ...pagingShape() }),
  output: listOf(myListingSchema),
});

export const getMyListingCounts = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/my-classifieds-statistic',
  summary: 'Own listing counts by state',
  access: 'user',
  input: z.object(narrowing()),
  output: myListingCountsSchema,
});

export const getMyListingFilters = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/my-classified-filters',
  summary: 'The websites that own listings can be narrowed to, and the use of the free quota',
  access: 'user',
  input: z.object(seller()),
  output: myListingFiltersSchema,
});

export const getMyListing = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/manage',
  summary: 'An own listing, in any state',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: myListingSchema,
});

export const getMyListingDays = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/my-classifieds/tracking',
  summary: 'Impressions, views and contacts of own listings, added up for each day until today',
  access: 'user',
  owns: { field: 'ids', kind: 'listing' },
  input: z.object({
    ids: manyIds(),
    days: z._default(
      z.int().check(z.gte(1), z.lte(MY_LISTING_CHART_DAYS.max)),
      MY_LISTING_CHART_DAYS.default,
    ),
  }),
  output: listOf(listingDaySchema),
});

export const getListingHistory = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/history',
  summary: 'What happened to an own listing, the latest first',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, ...pagingShape() }),
  output: listOf(listingEventSchema),
});

export const getListingLeads = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/leads',
  summary: 'The users who made contact about an own listing, the latest first',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, ...pagingShape() }),
  output: listOf(listingLeadSchema),
});

export const setLeadState = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/leads/change-manage',
  summary: 'Set the follow-up state of a person who made contact',
  access: 'user',
  owns: { field: 'classified_id', kind: 'listing' },
  input: z.object({ classified_id: idSchema, user_id: idSchema, state: leadStateSchema }),
  output: z.object({}),
});

export const hideListing = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/classifieds/{id}/hide',
  summary: 'Hide a listing, or with `sold` mark it sold',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, sold: z._default(z.boolean(), false) }),
  output: myListingSchema,
});

export const showListing = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/classifieds/{id}/show',
  summary: 'Show a hidden listing again, at its old place in the order',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: myListingSchema,
});

export const refreshListing = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/classifieds/{id}/refresh',
  summary: 'Renew the term; only a listing that had expired moves up',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: myListingSchema,
});

export const deleteListing = defineCall({
  service: 'listing',
  method: 'DELETE',
  path: '/v1/classifieds/{id}',
  summary: 'Delete a listing; it can be undone for 30 days',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: myListingSchema,
});

export const undeleteListing = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/classifieds/{id}/undelete',
  summary: 'Bring a deleted listing back as it was',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: myListingSchema,
});

export const actOnListings = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/my-classifieds/actions',
  summary: 'One action on many own listings, in the order given; each succeeds or fails by itself',
  access: 'user',
  owns: { field: 'ids', kind: 'listing' },
  input: z.object({ ids: manyIds(), action: ownerActionSchema }),
  output: listOf(listingOutcomeSchema),
});
