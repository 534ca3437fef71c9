import * as z from 'zod/mini';
import { amountSchema } from '../price/schemas';
import { idSchema } from '../text/schemas';
import { COUPON_KINDS } from './rules';

const MAX_LINES = 50;

export const couponLinesSchema = z
  .array(z.object({ service_id: z.nullable(idSchema), amount: amountSchema }))
  .check(z.maxLength(MAX_LINES));

export const couponTermsSchema = z.object({
  kind: z.enum(COUPON_KINDS),
  value: z.int(),
  max_discount: z.nullable(z.int()),
  min_total: z.int(),
  service_ids: z.array(z.int()),
});

export const ownCouponStatusSchema = z.enum(['usable', 'used', 'expired']);
export type OwnCouponStatus = z.infer<typeof ownCouponStatusSchema>;

/** A coupon as one user sees it. */
export const ownCouponSchema = z.extend(couponTermsSchema, {
  id: z.int(),
  code: z.string(),
  /** Why it was given, such as "Chào bạn mới". */
  name: z.string(),
  status: ownCouponStatusSchema,
  /** How often this user may still use it. Null without a limit. */
  uses_left: z.nullable(z.int()),
  /** The last moment at which it works. */
  expires_at: z.nullable(z.string()),
});
export type OwnCoupon = z.infer<typeof ownCouponSchema>;

export const fittingCouponSchema = z.extend(ownCouponSchema, { discount: z.int() });
export type FittingCoupon = z.infer<typeof fittingCouponSchema>;
