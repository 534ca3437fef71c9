import { formatNumber } from '../text/number';
import type { Currency, PriceUnit, Pricing, Salary } from './schemas';

export const NEGOTIABLE = 'Thỏa thuận';

const SCALES = [
  { size: 1e9, name: 'tỷ', decimals: 3 },
  { size: 1e6, name: 'triệu', decimals: 2 },
  { size: 1e3, name: 'nghìn', decimals: 2 },
];

export const PRICE_UNIT_SUFFIX: Record<PriceUnit, string> = {
  total: '',
  month: '/tháng',
  m2: '/m²',
};

/** The short form, such as "7,39 tỷ". It is cut, never rounded up. */
export function formatPrice(amount: number | null): string {
  if (amount === null) return NEGOTIABLE;
  const scale = amount > 1000 ? SCALES.find(({ size }) => amount >= size) : undefined;
  if (!scale) return `${formatNumber(amount)} đồng`;

  const steps = 10 ** scale.decimals;
  return `${formatNumber(Math.floor(amount / (scale.size / steps)) / steps)} ${scale.name}`;
}

/** Every digit, such as "4.850.000.000 đ". */
export function formatExactPrice(amount: number, currency: Currency = 'VND'): string {
  return `${formatNumber(amount)} ${currency === 'USD' ? 'USD' : 'đ'}`;
}

/** "7 - 10 triệu": a unit that both ends share is written once. */
function joinRange(low: string, high: string): string {
  const [figure, unit] = low.split(' ');
  return `${high.endsWith(` ${unit}`) ? figure : low} - ${high}`;
}

function formatAmount(amount: number, currency: Currency): string {
  return currency === 'USD' ? formatExactPrice(amount, currency) : formatPrice(amount);
}

function formatSalary({ min, max }: Salary, currency: Currency): string {
  if (min === null) return max === null ? NEGOTIABLE : `Tới ${formatAmount(max, currency)}`;
  const low = formatAmount(min, currency);
  if (max === null) return `Từ ${low}`;
  return min === max ? low : joinRange(low, formatAmount(max, currency));
}

/** A listing's price with its unit: "6,5 triệu/tháng", "7 - 10 triệu/tháng" or "Thỏa thuận". */
export function formatPricing({ price, price_unit, currency, salary }: Pricing): string {
  if (price === null) return NEGOTIABLE;
  const amount = salary ? formatSalary(salary, currency) : formatAmount(price, currency);
  return amount + PRICE_UNIT_SUFFIX[price_unit];
}

/** A price filter: "Dưới 5 tỷ", "Trên 30 triệu" or "2 - 3 tỷ". Null when both ends are open. */
export function formatPriceRange(min?: number, max?: number): string | null {
  if (!min) return max === undefined ? null : `Dưới ${formatPrice(max)}`;
  if (max === undefined) return `Trên ${formatPrice(min)}`;
  return joinRange(formatPrice(min), formatPrice(max));
}
