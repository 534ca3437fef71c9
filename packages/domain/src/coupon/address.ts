import { PATH } from '../site';
import type { OwnCouponStatus } from './schemas';

export function couponsUrl(status: OwnCouponStatus, page = 1): string {
  const pairs = [status !== 'usable' && `status=${status}`, page > 1 && `page=${page}`];
  const query = pairs.filter(Boolean).join('&');
  return query ? `${PATH.coupons}?${query}` : PATH.coupons;
}
