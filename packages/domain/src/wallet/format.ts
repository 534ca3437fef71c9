import { formatMessageTime } from '../inbox/thread';
import { formatExactPrice } from '../price/format';
import { formatDate } from '../time/format';

/** "+50.000 đ" or "−280.000 đ". */
export function formatMoneyChange(amount: number): string {
  const sign = amount < 0 ? '−' : '+';
  return (amount === 0 ? '' : sign) + formatExactPrice(Math.abs(amount));
}

/** "09:05 15/03/2026", in Vietnam's time. */
export function formatLedgerTime(iso: string): string {
  return `${formatMessageTime(iso)} ${formatDate(iso)}`;
}
