import { PATH } from '../site';
import { DAY_MS, HOUR_MS } from '../time/format';
import type { Transaction, TransactionPage, TransactionType, WalletSummary } from '../wallet';
import { SAMPLE_NOW } from './listings';
import { SAMPLE_LOYALTY } from './loyalty';

/** Oldest first. */
const HISTORY: [type: TransactionType, description: string, main: number, promotional: number][] = [
  ['deposit', 'Nạp tiền qua VNPAY', 2_000_000, 0],
  ['purchase', 'VIP S trong 14 ngày', -1_120_000, 0],
  ['bonus', 'Quà chào mừng', 0, 50_000],
  ['purchase', 'VIP 1 trong 7 ngày, 10 lượt đẩy tin', -273_400, -50_000],
  ['refund', 'Hoàn 2 ngày VIP 3 chưa dùng', 0, 20_000],
  ['deposit', 'Nạp tiền qua MoMo', 500_000, 0],
];

/** Newest first. */
export function sampleTransactions(): Transaction[] {
  const after = { main: 0, promotional: 0 };
  return HISTORY.map(([type, description, main, promotional], index) => {
    after.main += main;
    after.promotional += promotional;
    const age = (HISTORY.length - index) * (3 * DAY_MS + 1.3 * HOUR_MS);
    return {
      ...{ id: 35 + index * 412, type, description, main, promotional },
      url: type === 'bonus' ? null : `${type === 'deposit' ? PATH.deposit : PATH.invoices}?id=1`,
      amount: main + promotional,
      main_after: after.main,
      promotional_after: after.promotional,
      created_at: new Date(SAMPLE_NOW - age).toISOString(),
    };
  }).reverse();
}

export function sampleTransactionPage(items = sampleTransactions()): TransactionPage {
  const sumOf = (sign: number) =>
    items.reduce((sum, { amount }) => sum + Math.max(0, sign * amount), 0);
  return { items, total: items.length, money_in: sumOf(1), money_out: sumOf(-1) };
}

/** What `sampleTransactions` leave. */
export const SAMPLE_WALLET: WalletSummary = {
  user_type_id: SAMPLE_LOYALTY.user_type_id,
  main_balance: 1_106_600,
  promotional_balance: 20_000,
  points: SAMPLE_LOYALTY.points,
};
