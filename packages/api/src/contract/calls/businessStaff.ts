import {
  BUSINESS_DECISIONS,
  BUSINESS_LIMITS,
  idSchema,
  listOf,
  organizationStatusSchema,
  pagingShape,
  reviewedBusinessSchema,
  textSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getReviewedBusinesses = defineCall({
  service: 'job',
  // The words may be a personal identity number, which must stay out of addresses.
  method: 'POST',
  path: '/v1/admin/businesses/search',
  summary: 'Businesses by status, the longest waiting first; `q` looks in names and codes',
  access: 'staff',
  input: z.object({
    status: z.optional(organizationStatusSchema),
    q: z._default(textSchema({ label: 'Từ khóa', min: 0, max: BUSINESS_LIMITS.name }), ''),
    ...pagingShape(),
  }),
  output: listOf(reviewedBusinessSchema),
});

export const getReviewedBusiness = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/admin/businesses/{id}',
  summary: 'One business, with its owner and whoever else holds its code',
  access: 'staff',
  input: z.object({ id: idSchema }),
  output: reviewedBusinessSchema,
});

export const decideBusiness = defineCall({
  service: 'job',
  method: 'POST',
  path: '/v1/admin/businesses/{id}/decision',
  summary: 'Approve, reject or revoke the version that staff saw; only approval needs no reason',
  access: 'staff',
  action: 'Xét duyệt doanh nghiệp',
  input: z.object({
    id: idSchema,
    version: idSchema,
    decision: z.enum(BUSINESS_DECISIONS),
    reason: z.optional(
      textSchema({ label: 'Lý do', min: 5, max: BUSINESS_LIMITS.reason, multiline: true }),
    ),
  }),
  output: z.object({ name: z.string(), status: organizationStatusSchema }),
});
