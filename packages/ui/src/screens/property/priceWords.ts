import { type Deal, formatMonth, formatNumber, type PriceTrend } from '@chophien/domain';

export const PRICE_NAMES: Record<Deal, string> = { sale: 'Giá bán', rent: 'Giá thuê' };

export function changeInWords({ change }: PriceTrend): string | null {
  if (!change) return null;
  const direction = change.percent > 0 ? 'Tăng' : 'Giảm';
  const amount = change.percent === 0 ? 'Không đổi' : `${direction} ${Math.abs(change.percent)}%`;
  return `${amount} so với ${formatMonth(change.since)}`;
}

export function basisInWords({ count }: PriceTrend): string {
  return `Tính từ giá chào của ${formatNumber(count)} tin đăng, không phải giá giao dịch.`;
}
