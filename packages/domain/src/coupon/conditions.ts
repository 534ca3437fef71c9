import { formatExactPrice } from '../price/format';
import { serviceName } from '../service/catalog';
import type { CouponTerms } from './rules';

/** "VIP S, VIP 1, đơn từ 200.000 đ" or "Mọi dịch vụ". */
export function couponConditions({ service_ids, min_total }: CouponTerms): string {
  const services = service_ids.map(serviceName).join(', ') || 'Mọi dịch vụ';
  return min_total > 0 ? `${services}, đơn từ ${formatExactPrice(min_total)}` : services;
}
