import { readMoney } from '../price/readMoney';

export const MIN_DEPOSIT = 10_000;
export const MAX_DEPOSIT = 50_000_000;

export const SUGGESTED_DEPOSITS = [50_000, 100_000, 200_000, 500_000, 1_000_000, 2_000_000];

export const DEPOSIT_MESSAGES = {
  missing: 'Bạn chưa nhập số tiền.',
  unreadable: 'Số tiền cần là một số, ví dụ 200.000 hoặc 200k.',
  tooSmall: 'Mỗi lần nạp ít nhất 10.000 đ.',
  tooLarge: 'Mỗi lần nạp tối đa 50.000.000 đ.',
};

/** Reads a top-up as people type it: "200.000", "200k", "1tr5". */
export function readDepositAmount(text: string): { amount: number } | { error: string } {
  const { amount, problem } = readMoney(text);
  if (problem || amount === undefined) return { error: problem ?? DEPOSIT_MESSAGES.missing };
  if (amount < MIN_DEPOSIT) return { error: DEPOSIT_MESSAGES.tooSmall };
  return amount > MAX_DEPOSIT ? { error: DEPOSIT_MESSAGES.tooLarge } : { amount };
}
