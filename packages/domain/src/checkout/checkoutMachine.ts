import { assign, type SnapshotFrom } from 'xstate';
import type { Failure } from '../failure/failure';
import { SERVICE_REFUSAL } from '../service/catalog';
import { INSUFFICIENT_FUNDS } from '../wallet/balances';
import { startCheckout } from './checkoutContext';
import { checkoutSetup } from './checkoutSetup';
import { toppingUp, waiting } from './topUpStates';

const BOUGHT_ELSEWHERE: Failure = {
  code: SERVICE_REFUSAL.requestReused,
  message:
    'Bạn đã đặt một đơn khác từ trang này, có thể ở một thẻ khác. Đơn dưới đây chưa được thanh toán: hãy xem lại nếu bạn vẫn muốn mua.',
};

const WALLET_SHORT: Failure = {
  code: INSUFFICIENT_FUNDS,
  message: 'Số dư hiện tại chưa đủ cho đơn này. Bạn hãy nạp phần còn thiếu.',
};

const CHOICE = {
  choose: { guard: 'hasNoInvoice', target: 'starting', actions: ['choose', 'clearNotices'] },
  applyCoupon: {
    guard: 'hasNoInvoice',
    target: 'starting',
    actions: ['applyCoupon', 'clearNotices'],
  },
} as const;

const QUOTED = {
  ...CHOICE,
  pay: { guard: 'canPay', target: 'buying', actions: ['agree', 'clearNotices'] },
  restart: 'restarting',
} as const;

const WHEN_INVOICE_IS_CLOSED = [
  { guard: 'invoicePaid', target: 'paid' },
  { guard: 'invoiceExpired', target: 'expired' },
  { guard: 'invoiceCancelled', target: 'cancelled' },
] as const;

const UNPAID = {
  on: {
    retry: { target: 'loadingInvoice', actions: ['forgetTopUp', 'clearNotices'] },
    restart: 'restarting',
  },
} as const;

function callOffThen(target: string) {
  return checkoutSetup.createStateConfig({
    entry: 'clearNotices',
    invoke: {
      src: 'callOff',
      input: ({ context }) => context,
      onDone: { target, actions: assign({ invoice: ({ event }) => event.output, consent: null }) },
      onError: { target: 'starting', actions: ['keepFailure', 'withdrawConsent'] },
    },
  });
}

/**
 * Takes any basket, or an open invoice, to its payment. One request id stands for one purchase, so
 * whatever is repeated, by a retry, a reload or another tab, finds the same invoice.
 */
export const checkoutMachine = checkoutSetup.createMachine({
  id: 'checkout',
  context: ({ input }) => startCheckout(input),
  initial: 'starting',
  states: {
    starting: {
      always: [
        { guard: 'hasTopUp', target: 'waiting.asking' },
        { guard: 'hasConsent', target: 'buying' },
        { guard: 'hasInvoice', target: 'loadingInvoice' },
        { guard: 'hasBasket', target: 'quoting' },
        { target: 'choosing' },
      ],
    },
    choosing: { entry: assign({ quote: null }), on: CHOICE },
    quoting: {
      entry: 'withdrawConsent',
      on: CHOICE,
      invoke: {
        src: 'quoteBasket',
        input: ({ context }) => context,
        onDone: { target: 'reviewing', actions: assign({ quote: ({ event }) => event.output }) },
        onError: [
          { guard: 'couponRefused', target: 'quoting', reenter: true, actions: 'dropCoupon' },
          { target: 'unquoted', actions: 'keepFailure' },
        ],
      },
    },
    loadingInvoice: {
      entry: assign({ consent: null }),
      invoke: {
        src: 'loadInvoice',
        input: ({ context }) => context,
        onDone: { target: 'reviewing', actions: assign(({ event }) => event.output) },
        onError: { target: 'unquoted', actions: 'keepFailure' },
      },
    },
    unquoted: {
      entry: assign({ quote: null, couponFailure: null }),
      on: { ...CHOICE, retry: { target: 'starting', actions: assign({ failure: null }) } },
    },
    reviewing: {
      always: [...WHEN_INVOICE_IS_CLOSED, { guard: 'totalChanged', target: 'priceChanged' }],
      on: QUOTED,
    },
    priceChanged: { entry: assign({ failure: null }), on: QUOTED },

    buying: {
      invoke: {
        src: 'buy',
        input: ({ context }) => context,
        onDone: {
          target: 'invoiced',
          actions: assign(({ event: { output } }) => ({
            invoice: output,
            invoiceId: output.id,
            failure: null,
          })),
        },
        onError: [
          { guard: 'noAnswer', target: 'unsure' },
          {
            guard: 'boughtElsewhere',
            target: 'quoting',
            actions: ['startAfresh', assign({ failure: BOUGHT_ELSEWHERE })],
          },
          { guard: 'hasInvoice', target: 'loadingInvoice', actions: 'keepFailure' },
          { target: 'quoting', actions: 'keepFailure' },
        ],
      },
    },
    unsure: {
      entry: assign({ unanswered: ({ context }) => context.unanswered + 1 }),
      after: { backOff: [{ guard: 'hasConsent', target: 'buying' }, { target: 'starting' }] },
      on: { retry: 'buying' },
    },
    invoiced: {
      always: [
        ...WHEN_INVOICE_IS_CLOSED,
        { guard: 'topUpFits', target: 'toppingUp.opening' },
        { guard: 'needsTopUp', target: 'toppingUp', actions: 'forgetTopUp' },
        { target: 'loadingInvoice', actions: assign({ failure: WALLET_SHORT }) },
      ],
    },
    toppingUp,
    waiting,
    finishing: {
      entry: assign({ consent: null }),
      invoke: {
        src: 'buy',
        input: ({ context }) => context,
        onDone: { target: 'invoiced', actions: assign({ invoice: ({ event }) => event.output }) },
        onError: [
          { guard: 'noAnswer', target: 'waiting', actions: 'keepFailure' },
          { target: 'failed', actions: 'keepFailure' },
        ],
      },
    },

    cancelling: callOffThen('cancelled'),
    restarting: callOffThen('cleared'),
    cleared: {
      always: [
        { guard: 'invoicePaid', target: 'paid' },
        { target: 'starting', actions: 'startAfresh' },
      ],
    },

    paid: {
      on: { restart: { target: 'starting', actions: ['startAfresh', assign({ basket: null })] } },
    },
    failed: UNPAID,
    // The money may have come just before the cancellation did.
    cancelled: { ...UNPAID, always: { guard: 'invoicePaid', target: 'paid' } },
    expired: UNPAID,
  },
});

/** The outer state that the machine is in, by which a screen picks what to show. */
export function checkoutStepOf({ value }: SnapshotFrom<typeof checkoutMachine>) {
  if (typeof value === 'string') return value;
  return 'waiting' in value ? 'waiting' : 'toppingUp';
}

export type CheckoutStep = ReturnType<typeof checkoutStepOf>;
