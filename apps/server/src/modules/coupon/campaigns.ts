import {
  type Campaign,
  type CampaignSettings,
  foldText,
  formatNumber,
  momentsOfDay,
  normalizeCouponCode,
  vietnamDay,
} from '@chophien/domain';
import { and, desc, eq, isNull } from 'drizzle-orm';
import { brokenRule, found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { issueCoupon } from './issueCoupon';
import { type CouponRow, coupons } from './tables';

const isCampaign = isNull(coupons.user_id);

function toCampaign({ starts_at, expires_at, ...row }: CouponRow): Campaign {
  return {
    ...row,
    first_day: starts_at && vietnamDay(starts_at.getTime()),
    last_day: expires_at && vietnamDay(expires_at.getTime()),
  };
}

function toColumns({ first_day, last_day, ...settings }: CampaignSettings) {
  return {
    ...settings,
    starts_at: first_day ? momentsOfDay(first_day).first : null,
    expires_at: last_day ? momentsOfDay(last_day).last : null,
  };
}

function matches({ code, name }: CouponRow, q: string): boolean {
  const typedCode = normalizeCouponCode(q);
  return (typedCode !== '' && code.includes(typedCode)) || foldText(name).includes(foldText(q));
}

export const campaignHandlers = {
  /** Staff make few, and whether PostgreSQL folds "Ì" depends on its locale, so they are sifted here. */
  async getCampaigns({ q, limit, offset }, { db }) {
    const all = await db().select().from(coupons).where(isCampaign).orderBy(desc(coupons.id));
    const chosen = all.filter((row) => !q || matches(row, q));
    return { items: chosen.slice(offset, offset + limit).map(toCampaign), total: chosen.length };
  },

  async createCampaign({ code, ...settings }, context) {
    if (settings.last_day && settings.last_day < vietnamDay(context.now())) {
      throw brokenRule('coupon_expired', 'Ngày kết thúc đã qua.', 'last_day');
    }
    return toCampaign(await issueCoupon(context, { code, ...toColumns(settings) }));
  },

  updateCampaign: ({ id, ...settings }, { db, transaction }) =>
    transaction(async () => {
      const chosen = and(isCampaign, eq(coupons.id, id));
      const [current] = await db().select().from(coupons).where(chosen).for('no key update');
      const { used } = found(current);
      if (used > (settings.total_limit ?? used)) {
        const message = `Mã đã được dùng ${formatNumber(used)} lượt, nên tổng số lượt không thể ít hơn.`;
        throw brokenRule('coupon_limit_below_uses', message, 'total_limit');
      }

      const [changed] = await db()
        .update(coupons)
        .set(toColumns(settings))
        .where(chosen)
        .returning();
      return toCampaign(found(changed));
    }),
} satisfies Partial<Handlers>;
