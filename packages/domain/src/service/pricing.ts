import { includedVat } from './vat';

interface Unpriced {
  service_id: number;
  unit_price: number;
  quantity: number;
}

export interface PriceFigures {
  /** Before any discount. */
  amount: number;
  rank_discount: number;
  coupon_discount: number;
  /** What is paid. It includes `vat`. */
  total: number;
  vat: number;
}

interface PriceTerms {
  rankPercent: number;
  vatPercent: number;
  /** Its discount is spread over the lines of these services, or over all. */
  coupon?: { discount: number; serviceIds?: readonly number[] };
}

export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0);
}

/** `amount × part ÷ whole`, cut to a whole number. The product can pass 2^53. */
export function shareOf(amount: number, part: number, whole: number): number {
  return whole === 0 ? 0 : Number((BigInt(amount) * BigInt(part)) / BigInt(whole));
}

/** Whole shares in proportion to the weights, none above its weight, that add up to `amount`. */
export function apportion(amount: number, weights: readonly number[]): number[] {
  let weightLeft = sumOf(weights, (weight) => weight);
  let left = Math.min(amount, weightLeft);
  return weights.map((weight) => {
    const share = shareOf(left, weight, weightLeft);
    left -= share;
    weightLeft -= weight;
    return share;
  });
}

/** The rank's discount comes off first, then the coupon's. VAT is inside what remains. */
export function priceLines<Line extends Unpriced>(
  lines: readonly Line[],
  { rankPercent, vatPercent, coupon }: PriceTerms,
): (Line & PriceFigures & { vat_percent: number })[] {
  const ranked = lines.map((line) => {
    const amount = line.unit_price * line.quantity;
    return { ...line, amount, rank_discount: shareOf(amount, rankPercent, 100) };
  });
  const couponShares = apportion(
    coupon?.discount ?? 0,
    ranked.map(({ service_id, amount, rank_discount }) =>
      coupon?.serviceIds?.includes(service_id) === false ? 0 : amount - rank_discount,
    ),
  );

  return ranked.map((line, index) => {
    const coupon_discount = couponShares[index] ?? 0;
    const total = line.amount - line.rank_discount - coupon_discount;
    const vat = includedVat(total, vatPercent);
    return { ...line, coupon_discount, total, vat, vat_percent: vatPercent };
  });
}

export function sumFigures(lines: readonly PriceFigures[]): PriceFigures {
  return {
    amount: sumOf(lines, (line) => line.amount),
    rank_discount: sumOf(lines, (line) => line.rank_discount),
    coupon_discount: sumOf(lines, (line) => line.coupon_discount),
    total: sumOf(lines, (line) => line.total),
    vat: sumOf(lines, (line) => line.vat),
  };
}
