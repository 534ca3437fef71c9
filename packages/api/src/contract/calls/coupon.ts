import {
  campaignChangeSchema,
  campaignSchema,
  couponLinesSchema,
  fittingCouponSchema,
  listOf,
  newCampaignSchema,
  ownCouponSchema,
  ownCouponStatusSchema,
  pagingShape,
  textSchema,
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

export const getCampaigns = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/coupons',
  summary: 'The coupons that staff made, newest first; `q` looks in codes and names',
  access: 'administrator',
  input: z.object({
    q: z.optional(textSchema({ label: 'Từ khóa', min: 0, max: 200 })),
    ...pagingShape(),
  }),
  output: listOf(campaignSchema),
});

export const createCampaign = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/coupons',
  summary: 'Make a coupon for everyone',
  access: 'administrator',
  action: 'Tạo mã giảm giá',
  input: newCampaignSchema,
  output: campaignSchema,
});

export const updateCampaign = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/admin/coupons/{id}',
  summary: 'Change, stop or resume a coupon; paid invoices keep their discount',
  access: 'administrator',
  action: 'Sửa mã giảm giá',
  input: campaignChangeSchema,
  output: campaignSchema,
});
