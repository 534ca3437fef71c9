import type { Failure } from '../failure/failure';
import type { Invoice } from '../invoice/schemas';
import type { PaymentProvider } from '../payment/providers';
import type { Deposit, TransferOrder } from '../payment/schemas';
import type { Basket } from '../service/basket';
import type { Quote } from '../service/schemas';
import {
  type CheckoutConsent,
  isCheckoutStale,
  isCheckoutUnderWay,
  type StoredCheckout,
} from './storedCheckout';

export interface CheckoutInput {
  /** What to start with. A purchase that is under way comes first, and a stored choice last. */
  basket?: Basket;
  /** An invoice to pay in place of a basket. The checkout never cancels it. */
  invoiceId?: number;
  /** The top-up that a provider has sent the buyer back from. */
  depositId?: number;
  stored: StoredCheckout | null;
  newId(): string;
  now(): number;
}

export interface CheckoutContext extends Pick<CheckoutInput, 'newId' | 'now'> {
  requestId: string;
  basket: Basket | null;
  givenInvoiceId: number | null;
  /** Once there is an invoice, that is what gets paid, and the basket can no longer change. */
  invoiceId: number | null;
  depositId: number | null;
  consent: CheckoutConsent | null;
  /** The way of topping up that was picked last. */
  provider: PaymentProvider | null;

  quote: Quote | null;
  /** The total that was agreed to and then refused. */
  formerTotal: number | null;
  invoice: Invoice | null;
  deposit: Deposit | null;
  transfer: TransferOrder | null;
  unanswered: number;
  failure: Failure | null;
  couponFailure: Failure | null;
}

export type CheckoutEvent =
  /** Replaces the choice and keeps the coupon. Null chooses nothing. */
  | { type: 'choose'; basket: Basket | null }
  /** Null takes the coupon off. */
  | { type: 'applyCoupon'; code: string | null }
  /** Agrees to the quote on show. The provider matters only if the wallet is short. */
  | { type: 'pay'; provider: PaymentProvider | null }
  | { type: 'retry' }
  | { type: 'reopen' }
  | { type: 'changeMethod' }
  | { type: 'cancel' }
  | { type: 'restart' };

export const NO_TOP_UP = { depositId: null, deposit: null, transfer: null };

/** All that belongs to one purchase, before it begins. */
export function freshPurchase(context: Pick<CheckoutContext, 'newId' | 'givenInvoiceId'>) {
  return {
    ...NO_TOP_UP,
    requestId: context.newId(),
    invoiceId: context.givenInvoiceId,
    consent: null,
    quote: null,
    formerTotal: null,
    invoice: null,
    unanswered: 0,
    failure: null,
    couponFailure: null,
  };
}

export function startCheckout({ newId, now, ...input }: CheckoutInput): CheckoutContext {
  const given = { newId, now, givenInvoiceId: input.invoiceId ?? null, provider: null };
  const fresh = { ...given, ...freshPurchase(given), basket: input.basket ?? null };
  const stored = input.stored && !isCheckoutStale(input.stored, now()) ? input.stored : null;

  // The address wins: the provider may have come back to another browser, or from another tab.
  if (input.depositId && input.depositId !== stored?.deposit_id) {
    return { ...fresh, depositId: input.depositId };
  }
  if (!stored) return fresh;
  return {
    ...fresh,
    requestId: stored.request_id,
    basket: isCheckoutUnderWay(stored) ? stored.basket : (fresh.basket ?? stored.basket),
    consent: stored.consent,
    provider: stored.consent?.top_up?.provider ?? null,
    invoiceId: stored.invoice_id ?? fresh.invoiceId,
    depositId: stored.deposit_id,
  };
}

/** What a later page needs to carry on. Null once the invoice is paid or closed. */
export function checkoutToStore(context: CheckoutContext): StoredCheckout | null {
  if (context.invoice && context.invoice.status !== 'open') return null;
  return {
    version: 1,
    request_id: context.requestId,
    basket: context.basket,
    consent: context.consent,
    invoice_id: context.givenInvoiceId ? null : context.invoiceId,
    deposit_id: context.depositId,
    saved_at: context.now(),
  };
}
