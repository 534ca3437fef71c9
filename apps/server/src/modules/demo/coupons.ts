import { DAY_MS, momentsOfDay, SERVICE, vietnamDay } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { issueCoupon } from '../coupon';
import type { Demo } from './demo';

export async function fillCoupons(context: Context, { regularId }: Demo): Promise<void> {
  const day = (offset: number) => momentsOfDay(vietnamDay(context.now() + offset * DAY_MS));
  const percent = (value: number) => ({ kind: 'percent', value, max_discount: 100_000 }) as const;
  const amount = (value: number) => ({ kind: 'amount', value, min_total: 4 * value }) as const;
  const personal = { user_id: regularId, total_limit: 1, per_user_limit: 1 };

  const coupons = [
    { code: 'KHAITRUONG', name: 'Mừng khai trương', ...percent(30), expires_at: day(-20).last },
    { code: 'DOITAC15', name: 'Dành cho đối tác', ...percent(15), total_limit: 200 },
    {
      code: 'CUOITUAN',
      name: 'Cuối tuần',
      ...percent(10),
      is_listed: true,
      starts_at: day(9).first,
    },
    {
      ...{ code: 'LENVIP50', name: 'Ưu đãi tin VIP', ...amount(50_000) },
      ...{ is_listed: true, total_limit: 500, per_user_limit: 3, expires_at: day(30).last },
      service_ids: [SERVICE.vipS, SERVICE.vip1, SERVICE.vip2, SERVICE.vip3],
    },
    { code: 'CHAOBAN', name: 'Chào bạn mới', ...percent(20), is_listed: true, per_user_limit: 1 },
    { name: 'Quà tri ân', ...amount(20_000), ...personal, expires_at: day(1).last },
    { name: 'Quà sinh nhật', ...percent(25), ...personal, expires_at: day(-12).last },
  ];
  for (const coupon of coupons) await issueCoupon(context, coupon);
}
