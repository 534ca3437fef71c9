import { assign, setup } from 'xstate';
import { effect } from '../failure/effect';
import { FAILURE_CODE, isTransient, toFailure } from '../failure/failure';
import type { Invoice, InvoiceStatus } from '../invoice/schemas';
import type { Deposit, DepositStatus, TransferOrder } from '../payment/schemas';
import { SERVICE_REFUSAL } from '../service/catalog';
import type { Quote } from '../service/schemas';
import { retryDelay } from '../time/format';
import {
  type CheckoutContext,
  type CheckoutEvent,
  type CheckoutInput,
  freshPurchase,
  NO_TOP_UP,
} from './checkoutContext';
import { CHECKOUT, topUpFor } from './rules';

type Part<Key extends keyof CheckoutContext> = Pick<CheckoutContext, Key>;

const failureOf = (event: object) => toFailure('error' in event ? event.error : null);

const invoiceIs =
  (...statuses: InvoiceStatus[]) =>
  ({ context: { invoice } }: { context: CheckoutContext }) =>
    invoice !== null && statuses.includes(invoice.status);

const depositIs =
  (status: DepositStatus) =>
  ({ context }: { context: CheckoutContext }) =>
    context.deposit?.status === status;

export const checkoutSetup = setup({
  types: {} as { context: CheckoutContext; events: CheckoutEvent; input: CheckoutInput },
  actors: {
    quoteBasket: effect<Quote, Part<'basket'>>('quoteBasket'),
    loadInvoice: effect<{ invoice: Invoice; quote: Quote }, Part<'invoiceId'>>('loadInvoice'),
    /** Pays the invoice, or else buys the basket. A wallet that is short leaves an open invoice. */
    buy: effect<Invoice, Part<'invoiceId' | 'basket' | 'requestId' | 'consent'>>('buy'),
    createTopUp: effect<Deposit, Part<'invoiceId' | 'consent'>>('createTopUp'),
    openProvider: effect<
      { payUrl: string; transfer: null } | { payUrl: null; transfer: TransferOrder },
      Part<'depositId' | 'provider'>
    >('openProvider'),
    askTopUp: effect<Deposit, Part<'depositId'>>('askTopUp'),
    /** Calls off the top-up and the checkout's own invoice, and answers how the invoice stands. */
    callOff: effect<Invoice | null, Part<'depositId' | 'invoiceId' | 'givenInvoiceId'>>('callOff'),
  },
  delays: {
    backOff: ({ context }) => retryDelay(context.unanswered),
    leaving: CHECKOUT.leavingMs,
    poll: ({ context: { deposit, now } }) =>
      deposit && Date.parse(deposit.expires_at) < now() ? CHECKOUT.latePollMs : CHECKOUT.pollMs,
  },
  guards: {
    hasBasket: ({ context }) => context.basket !== null,
    hasInvoice: ({ context }) => context.invoiceId !== null,
    hasNoInvoice: ({ context }) => context.invoiceId === null,
    hasTopUp: ({ context }) => context.depositId !== null,
    hasConsent: ({ context: { consent, now } }) => consent !== null && now() < consent.until,
    canPay: ({ context, event }) =>
      context.quote?.shortfall === 0 || (event.type === 'pay' && event.provider !== null),
    totalChanged: ({ context: { formerTotal, quote } }) =>
      formerTotal !== null && formerTotal !== quote?.total,

    noAnswer: ({ event }) => isTransient(failureOf(event)),
    couponRefused: ({ context, event }) =>
      Boolean(context.basket?.coupon_code) && !isTransient(failureOf(event)),
    boughtElsewhere: ({ event }) => failureOf(event).code === SERVICE_REFUSAL.requestReused,
    noSuchTopUp: ({ event }) => failureOf(event).code === FAILURE_CODE.notFound,

    invoicePaid: invoiceIs('paid'),
    invoiceExpired: invoiceIs('expired'),
    invoiceCancelled: invoiceIs('cancelled', 'refunded'),
    needsTopUp: ({ context }) => Boolean(context.consent?.top_up),
    topUpFits: ({ context: { deposit, consent } }) =>
      deposit?.status === 'pending' && deposit.amount === consent?.top_up?.amount,

    topUpPaid: depositIs('paid'),
    topUpFailed: depositIs('failed'),
    topUpCancelled: depositIs('cancelled'),
    topUpExpired: depositIs('expired'),
    isTransfer: ({ context }) => context.provider === 'vietqr',
    transferNotShown: ({ context: { deposit, transfer } }) =>
      deposit?.provider === 'vietqr' && transfer === null,
  },
  actions: {
    /** Sends the browser to a provider's page. The app supplies it. */
    leaveFor: (_, _address: { url: string | null }) => {},

    choose: assign(({ context, event }) => {
      if (event.type !== 'choose') return {};
      const coupon_code = event.basket?.coupon_code ?? context.basket?.coupon_code;
      return { basket: event.basket && { ...event.basket, coupon_code } };
    }),
    applyCoupon: assign(({ context: { basket }, event }) => {
      if (event.type !== 'applyCoupon' || !basket) return {};
      return { basket: { ...basket, coupon_code: event.code ?? undefined } };
    }),
    dropCoupon: assign(({ context: { basket }, event }) => ({
      basket: basket && { ...basket, coupon_code: undefined },
      couponFailure: failureOf(event),
    })),
    agree: assign(({ context: { quote, newId, now }, event }) => {
      if (event.type !== 'pay' || !quote) return {};
      const { provider } = event;
      const amount = topUpFor(quote.shortfall);
      const top_up = provider && amount > 0 ? { amount, provider, request_id: newId() } : null;
      const consent = { total: quote.total, top_up, until: now() + CHECKOUT.consentMs };
      return { consent, provider, unanswered: 0 };
    }),
    withdrawConsent: assign(({ context }) => ({
      consent: null,
      formerTotal: context.consent?.total ?? context.formerTotal,
    })),
    keepFailure: assign({ failure: ({ event }) => failureOf(event) }),
    clearNotices: assign({ failure: null, couponFailure: null, formerTotal: null }),
    forgetTopUp: assign(NO_TOP_UP),
    startAfresh: assign(({ context }) => freshPurchase(context)),
  },
});
