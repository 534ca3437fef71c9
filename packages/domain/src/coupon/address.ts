import { listHref, PATH } from '../site';
import type { OwnCouponStatus } from './schemas';

export function couponsUrl(status: OwnCouponStatus, page = 1): string {
  return listHref(PATH.coupons, { status: status === 'usable' ? undefined : status }, page);
}
