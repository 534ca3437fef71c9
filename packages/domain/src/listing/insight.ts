import { formatPricing } from '../price/format';
import type { PriceInsight, UsualPrice } from './insightSchemas';

/** A smaller gap, in percent, is within what bargaining changes. */
const NOTABLE_GAP = 5;

const UNITS: Record<UsualPrice['measure'], string> = {
  price: '',
  price_per_m2: '/m²',
  rent_per_m2: '/m²/tháng',
  salary: '/tháng',
};

export interface PriceVerdict {
  label: string;
  /** Good news for the reader: a lower price, or a higher salary. */
  favorable: boolean;
}

export function priceVerdict({ value, median, measure }: PriceInsight): PriceVerdict {
  const gap = Math.round((Math.abs(value - median) / median) * 100);
  const others = measure.endsWith('m2') ? 'khu vực' : 'mặt bằng chung';
  if (gap < NOTABLE_GAP) return { label: `Tương đương ${others}`, favorable: false };

  const isLower = value < median;
  return {
    label: `${isLower ? 'Thấp' : 'Cao'} hơn ${gap}% so với ${others}`,
    favorable: measure === 'salary' ? !isLower : isLower,
  };
}

/** One amount or a range in the comparison's unit: "93,26 triệu/m²", "88 - 118 triệu/m²". */
export function formatMeasured({ measure, currency }: UsualPrice, min: number, max = min): string {
  const amount = formatPricing({ price: min, price_unit: 'total', currency, salary: { min, max } });
  return amount + UNITS[measure];
}
