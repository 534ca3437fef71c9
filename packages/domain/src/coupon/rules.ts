import { formatExactPrice } from '../price/format';
import { foldText } from '../text/fold';

export const COUPON_KINDS = ['percent', 'amount'] as const;
export type CouponKind = (typeof COUPON_KINDS)[number];

/** What a coupon takes off, and from what. */
export interface CouponTerms {
  kind: CouponKind;
  /** Percent or đồng. */
  value: number;
  /** The most that a percentage takes off. */
  max_discount: number | null;
  /** The least that the lines which it covers must cost. */
  min_total: number;
  /** Empty for every service. */
  service_ids: number[];
}

/** A line of a basket, after the rank's discount. What is no service, such as a plan, has no id. */
export interface CouponLine {
  service_id: number | null;
  amount: number;
}

/** "tết-2026 " and "TET2026" are one code. */
export function normalizeCouponCode(typed: string): string {
  return foldText(typed)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}

export function couponCovers(
  { service_ids }: Pick<CouponTerms, 'service_ids'>,
  { service_id }: Pick<CouponLine, 'service_id'>,
): boolean {
  return service_ids.length === 0 || (service_id !== null && service_ids.includes(service_id));
}

export type CouponFit =
  | { ok: true; discount: number }
  | { ok: false; code: 'coupon_wrong_service' | 'coupon_below_minimum'; message: string };

/** The discount is whole đồng, and never more than the covered lines cost. */
export function fitCoupon(terms: CouponTerms, lines: readonly CouponLine[]): CouponFit {
  const covered = lines
    .filter((line) => couponCovers(terms, line))
    .reduce((sum, { amount }) => sum + amount, 0);

  if (covered === 0) {
    const message = 'Mã này không áp dụng cho các dịch vụ bạn đã chọn.';
    return { ok: false, code: 'coupon_wrong_service', message };
  }
  if (covered < terms.min_total) {
    const minimum = formatExactPrice(terms.min_total);
    const missing = formatExactPrice(terms.min_total - covered);
    const message = `Mã này dành cho đơn từ ${minimum}. Bạn cần mua thêm ${missing} dịch vụ được áp dụng.`;
    return { ok: false, code: 'coupon_below_minimum', message };
  }

  const full = terms.kind === 'percent' ? Math.floor((covered * terms.value) / 100) : terms.value;
  return { ok: true, discount: Math.min(full, terms.max_discount ?? full, covered) };
}

/** "Giảm 20%, tối đa 100.000 đ" or "Giảm 50.000 đ". */
export function couponTitle(terms: Pick<CouponTerms, 'kind' | 'value' | 'max_discount'>): string {
  if (terms.kind === 'amount') return `Giảm ${formatExactPrice(terms.value)}`;
  const cap = terms.max_discount === null ? '' : `, tối đa ${formatExactPrice(terms.max_discount)}`;
  return `Giảm ${terms.value}%${cap}`;
}
