import type { UserTypeId } from '../account/rank';

export interface Balances {
  /** What the user paid in. */
  main: number;
  /** What they were given. It is spent first, and earns no points. */
  promotional: number;
}

export const BALANCE_LABELS = {
  main: 'Tài khoản chính',
  promotional: 'Tài khoản khuyến mãi',
} as const;

export const INSUFFICIENT_FUNDS = 'insufficient_funds';

/** What each balance gives towards a total, and what is still missing. The three add up to it. */
export function splitPayment(balances: Balances, total: number): Balances & { shortfall: number } {
  const promotional = Math.min(balances.promotional, total);
  const main = Math.min(balances.main, total - promotional);
  return { promotional, main, shortfall: total - promotional - main };
}

/** Deleting an account was refused, since the caller had not named the balance that it gives up. */
export const BALANCE_REMAINS = 'balance_remains';

/** What the account's menu shows under the user's name. */
export interface WalletSummary {
  user_type_id: UserTypeId;
  main_balance: number;
  promotional_balance: number;
  points: number;
}
