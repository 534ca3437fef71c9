import { assign } from 'xstate';
import { checkoutSetup } from './checkoutSetup';

/** From an open invoice to money in the wallet. No answer here ever counts as a failed payment. */
export const toppingUp = checkoutSetup.createStateConfig({
  initial: 'creating',
  states: {
    creating: {
      invoke: {
        src: 'createTopUp',
        input: ({ context }) => context,
        onDone: {
          target: 'opening',
          actions: assign(({ event }) => ({ deposit: event.output, depositId: event.output.id })),
        },
        onError: { target: '#checkout.loadingInvoice', actions: 'keepFailure' },
      },
    },
    opening: {
      invoke: {
        src: 'openProvider',
        input: ({ context }) => context,
        onDone: [
          {
            guard: 'isTransfer',
            target: '#checkout.waiting',
            actions: assign({ transfer: ({ event }) => event.output.transfer }),
          },
          {
            target: 'leaving',
            actions: [
              assign({ transfer: null }),
              { type: 'leaveFor', params: ({ event }) => ({ url: event.output.payUrl }) },
            ],
          },
        ],
        onError: { target: '#checkout.loadingInvoice', actions: 'keepFailure' },
      },
    },
    // Back from the provider may bring this very page to life again, with its timers.
    leaving: { after: { leaving: '#checkout.waiting.asking' } },
  },
});

export const waiting = checkoutSetup.createStateConfig({
  initial: 'pausing',
  on: {
    retry: '.asking',
    reopen: { target: '#checkout.toppingUp.opening', actions: 'clearNotices' },
    changeMethod: {
      guard: 'hasInvoice',
      target: '#checkout.loadingInvoice',
      actions: 'clearNotices',
    },
    cancel: '#checkout.cancelling',
  },
  states: {
    pausing: { after: { poll: 'asking' } },
    asking: {
      invoke: {
        src: 'askTopUp',
        input: ({ context }) => context,
        onDone: {
          target: 'answered',
          actions: assign(({ context, event: { output: deposit } }) => ({
            deposit,
            invoiceId: deposit.invoice_id,
            provider: deposit.provider ?? context.provider,
            failure: null,
          })),
        },
        onError: [
          { guard: 'noSuchTopUp', target: '#checkout.starting', actions: 'startAfresh' },
          { target: 'pausing', actions: 'keepFailure' },
        ],
      },
    },
    answered: {
      always: [
        // A plain top-up, whose address somebody has brought here.
        { guard: 'hasNoInvoice', target: '#checkout.starting', actions: 'startAfresh' },
        { guard: 'topUpPaid', target: '#checkout.finishing' },
        { guard: 'topUpFailed', target: '#checkout.failed' },
        { guard: 'topUpCancelled', target: '#checkout.cancelled' },
        { guard: 'topUpExpired', target: '#checkout.expired' },
        { guard: 'transferNotShown', target: '#checkout.toppingUp.opening' },
        { target: 'pausing' },
      ],
    },
  },
});
