import {
  couponLinesSchema,
  fittingCouponSchema,
  listOf,
  ownCouponSchema,
  ownCouponStatusSchema,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getMyCoupons = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/users/my-coupons',
  summary: 'Own coupons and those on offer to everyone, the soonest to expire first',
  access: 'user',
  input: z.object({ status: z._default(ownCouponStatusSchema, 'usable'), ...pagingShape() }),
  output: listOf(ownCouponSchema),
});

export const getMyCouponTotal = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/users/my-coupons/total',
  summary: 'How many own coupons can be used, and how many are used or expired',
  access: 'user',
  input: z.object({}),
  output: z.object({ total: z.int(), used: z.int(), expired: z.int() }),
});

export const getFittingCoupons = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/coupons/my-coupons',
  summary: 'Own coupons that fit a basket, the largest discount first',
  access: 'user',
  input: z.object({ lines: couponLinesSchema }),
  output: listOf(fittingCouponSchema),
});
