import { shareOf } from '../service/pricing';

export const COMMISSION_PERCENT = 5;

/** A purchase was refused, since it would pass the monthly limit that the buyer's agent set. */
export const SPENDING_LIMIT_REACHED = 'spending_limit_reached';

/** What an invoice earns while it keeps this much from the main balance. Cut, never rounded up. */
export function commissionOn(main: number): number {
  return shareOf(main, COMMISSION_PERCENT, 100);
}

/**
 * Sets a change of commission against what the agent owes. `moved` goes into the promotional
 * balance or, when negative, out of it, but never more than is `available`.
 */
export function settleCommission(change: number, debt: number, available: number) {
  const moved = Math.max(change - debt, 0 - available);
  return { moved, debt: debt - change + moved };
}
