import { randomInt } from 'node:crypto';
import { normalizeCouponCode } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { type CouponRow, coupons } from './tables';

/** Without the letters and digits that are taken for each other. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const RANDOM_LENGTH = 8;

type NewCoupon = Omit<typeof coupons.$inferInsert, 'code' | 'used' | 'created_at'> & {
  /** Left out, one is made up. */
  code?: string;
};

function randomCode(): string {
  const letters = Array.from({ length: RANDOM_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]);
  return `CP${letters.join('')}`;
}

export async function issueCoupon(context: Context, coupon: NewCoupon): Promise<CouponRow> {
  const code = normalizeCouponCode(coupon.code ?? randomCode());
  const [created] = await context
    .db()
    .insert(coupons)
    .values({ ...coupon, code, created_at: new Date(context.now()) })
    .onConflictDoNothing()
    .returning();

  if (created) return created;
  if (coupon.code === undefined) return issueCoupon(context, coupon);
  throw brokenRule('coupon_code_taken', `Mã ${code} đã có. Bạn hãy chọn mã khác.`, 'code');
}
