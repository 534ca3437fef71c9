import type { Invoice } from '../invoice/schemas';
import { MAX_DEPOSIT, MIN_DEPOSIT } from '../payment/amount';
import type { Quote } from '../service/schemas';
import { MINUTE_MS, SECOND_MS } from '../time/format';
import { type Balances, splitPayment } from '../wallet/balances';

export const CHECKOUT = {
  /** How long a press on the pay button is carried out without asking again. */
  consentMs: 30 * MINUTE_MS,
  pollMs: 3 * SECOND_MS,
  /** Once the top-up's own deadline has passed without an answer. */
  latePollMs: 20 * SECOND_MS,
  /** A page that is still here after this has been come back to, or never left. */
  leavingMs: 2 * SECOND_MS,
} as const;

/** The top-up that covers a shortfall, within the limits of one top-up. */
export function topUpFor(shortfall: number): number {
  return shortfall > 0 ? Math.min(Math.max(shortfall, MIN_DEPOSIT), MAX_DEPOSIT) : 0;
}

/** Both balances together once the purchase is paid, with its top-up. Negative if one is too little. */
export function balanceAfter({ balances, total, shortfall }: Quote): number {
  return balances.main + balances.promotional + topUpFor(shortfall) - total;
}

/** An open invoice keeps its price, so only the wallet's part is worked out anew. */
export function quoteOfInvoice(invoice: Invoice, balances: Balances): Quote {
  const { shortfall, ...payment } = splitPayment(balances, invoice.total);
  return { ...invoice, balances, payment, shortfall };
}
