import { idSchema, rejectionReasonSchema, reviewQueueSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getReviewQueue = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/reviews',
  summary: 'A listing in any state, or the first that waits, with its flags and its neighbours',
  access: 'staff',
  input: z.object({ id: z.optional(idSchema) }),
  output: reviewQueueSchema,
});

export const approveListing = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/reviews/{id}/approve',
  summary: 'Approve this version of a waiting listing',
  access: 'staff',
  action: 'Duyệt tin đăng',
  input: z.object({ id: idSchema, version: idSchema }),
  output: z.object({}),
});

export const rejectListing = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/reviews/{id}/reject',
  summary: 'Reject this version of a waiting listing, and refund its unused paid days',
  access: 'staff',
  action: 'Từ chối tin đăng',
  input: z.object({ id: idSchema, version: idSchema, reason: rejectionReasonSchema }),
  output: z.object({}),
});

export const takeDownListing = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/reviews/{id}/take-down',
  summary: 'Reject an approved listing, uphold its reports and refund its unused paid days',
  access: 'staff',
  action: 'Gỡ tin đăng',
  input: z.object({ id: idSchema, version: idSchema, reason: rejectionReasonSchema }),
  output: z.object({}),
});
