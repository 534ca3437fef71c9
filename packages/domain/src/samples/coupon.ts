import type { Campaign, OwnCoupon } from '../coupon';
import { SERVICE } from '../listing/service';

export const SAMPLE_COUPON: OwnCoupon = {
  id: 1,
  code: 'CHAOBAN',
  name: 'Chào bạn mới',
  kind: 'percent',
  value: 20,
  max_discount: 100_000,
  min_total: 0,
  service_ids: [],
  status: 'usable',
  uses_left: 1,
  expires_at: '2027-06-30T16:59:59.999Z',
};

export const SAMPLE_COUPONS: OwnCoupon[] = [
  SAMPLE_COUPON,
  {
    ...SAMPLE_COUPON,
    id: 2,
    code: 'LENVIP50',
    name: 'Ưu đãi tin VIP',
    kind: 'amount',
    value: 50_000,
    max_discount: null,
    min_total: 200_000,
    service_ids: [SERVICE.vipS, SERVICE.vip1, SERVICE.vip2, SERVICE.vip3],
    uses_left: 3,
    expires_at: null,
  },
  {
    ...SAMPLE_COUPON,
    id: 3,
    code: 'CP7KM4XR2H',
    name: 'Quà đổi điểm',
    kind: 'amount',
    value: 10_000,
    max_discount: null,
    min_total: 20_000,
  },
];

export const SAMPLE_CAMPAIGN: Campaign = {
  id: 1,
  code: 'CHAOBAN',
  name: 'Chào bạn mới',
  kind: 'percent',
  value: 20,
  max_discount: 100_000,
  min_total: 0,
  service_ids: [],
  total_limit: null,
  per_user_limit: 1,
  first_day: null,
  last_day: '2027-06-30',
  is_listed: true,
  is_active: true,
  used: 1284,
};

const campaign = (id: number, code: string, name: string, changes: Partial<Campaign>) => ({
  ...SAMPLE_CAMPAIGN,
  ...{ id, code, name },
  ...changes,
});

export const SAMPLE_CAMPAIGNS: Campaign[] = [
  SAMPLE_CAMPAIGN,
  campaign(2, 'LENVIP50', 'Ưu đãi tin VIP', {
    kind: 'amount',
    value: 50_000,
    max_discount: null,
    min_total: 200_000,
    service_ids: [SERVICE.vipS, SERVICE.vip1],
    total_limit: 500,
    used: 500,
  }),
  campaign(3, 'HE2026', 'Chào hè', { first_day: '2026-06-01', last_day: '2026-06-30', used: 0 }),
  campaign(4, 'TET2026', 'Lì xì Tết', { first_day: '2026-02-10', last_day: '2026-02-28' }),
  campaign(5, 'DOITAC', 'Dành cho đối tác', { is_listed: false, is_active: false, last_day: null }),
];
