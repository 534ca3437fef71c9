import {
  type Campaign,
  type CampaignSettings,
  formatNumber,
  momentsOfDay,
  normalizeCouponCode,
  vietnamDay,
} from '@chophien/domain';
import { and, desc, eq, isNull, or, sql } from 'drizzle-orm';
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

function matching(q: string) {
  const code = normalizeCouponCode(q);
  return or(
    code ? sql`strpos(${coupons.code}, ${code}) > 0` : undefined,
    sql`strpos(lower(${coupons.name}), lower(${q})) > 0`,
  );
}

export const campaignHandlers = {
  async getCampaigns({ q, limit, offset }, { db }) {
    const chosen = and(isCampaign, q ? matching(q) : undefined);
    const rows = await db()
      .select()
      .from(coupons)
      .where(chosen)
      .orderBy(desc(coupons.id))
      .limit(limit)
      .offset(offset);
    return { items: rows.map(toCampaign), total: await db().$count(coupons, chosen) };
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
