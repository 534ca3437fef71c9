import type { OwnCoupon } from '../coupon';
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
