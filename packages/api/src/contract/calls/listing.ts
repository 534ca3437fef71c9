import {
  idSchema,
  listingDetailSchema,
  listingSummarySchema,
  listOf,
  PAGING,
  pagingShape,
  priceInsightSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getListing = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/detail',
  summary: 'One listing, with its phone masked',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: listingDetailSchema,
});

export const showPhone = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/phone/show',
  summary: 'Reveal the phone of a live listing; rate-limited',
  access: 'user',
  input: z.object({ classified_id: idSchema }),
  output: z.object({ phone: z.string() }),
});

export const getSimilarListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/similar',
  summary: 'Live listings like one, which may have expired; the most alike first',
  access: 'anyone',
  input: z.object({ classified_id: idSchema, limit: pagingShape(PAGING.latestLimit).limit }),
  output: listOf(listingSummarySchema),
});

export const getPriceInsight = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/price-insight',
  summary: 'Where a live listing’s price stands among comparable ones; null without enough of them',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: z.object({ insight: z.nullable(priceInsightSchema) }),
});
