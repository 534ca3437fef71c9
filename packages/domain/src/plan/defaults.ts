import type { MemberPlan } from './schemas';

export const PLAN_DAYS = 30;

/** On sale until staff change them. */
export const DEFAULT_PLANS: readonly MemberPlan[] = [
  {
    id: 1,
    name: 'Gói Cơ bản',
    description: 'Cho người bán đều tay, cần thêm chỗ đăng tin.',
    price: 199_000,
    days: PLAN_DAYS,
    extra_listings: 5,
    push_ups: 15,
    vip_days: 3,
    is_recommended: false,
    is_on_sale: true,
  },
  {
    id: 2,
    name: 'Gói Chuyên nghiệp',
    description: 'Cho cửa hàng và môi giới đăng tin mỗi ngày.',
    price: 599_000,
    days: PLAN_DAYS,
    extra_listings: 20,
    push_ups: 60,
    vip_days: 10,
    is_recommended: true,
    is_on_sale: true,
  },
  {
    id: 3,
    name: 'Gói Doanh nghiệp',
    description: 'Cho đội bán hàng có nhiều tin cùng lúc.',
    price: 1_499_000,
    days: PLAN_DAYS,
    extra_listings: 60,
    push_ups: 180,
    vip_days: 30,
    is_recommended: false,
    is_on_sale: true,
  },
];
