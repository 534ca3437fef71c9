import {
  type ApiClient,
  buyBasket,
  cancelDeposit,
  cancelInvoice,
  createDeposit,
  createTransferQr,
  getAccount,
  getDeposit,
  getInvoice,
  payInvoice,
  quoteBasket,
} from '@chophien/api';
import {
  checkoutMachine,
  INSUFFICIENT_FUNDS,
  INVOICE_REFUSAL,
  isTransient,
  quoteOfInvoice,
  toFailure,
} from '@chophien/domain';
import { fromPromise } from 'xstate';
import { CHECKOUT_CALL } from '../payment/paymentCalls';
import type { Host } from '../runtime/host';

/** The machine's guards see to it that an effect has what it needs. */
function needed<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('The checkout skipped a step');
  return value;
}

/** A refusal to cancel means that the thing has ended otherwise, which the next call shows. */
function unlessRefused(error: unknown): void {
  if (isTransient(toFailure(error))) throw error;
}

async function payOrRead(client: ApiClient, id: number) {
  try {
    return await client.load(payInvoice, { id });
  } catch (error) {
    const { code } = toFailure(error);
    if (code !== INSUFFICIENT_FUNDS && code !== INVOICE_REFUSAL.notOpen) throw error;
    return client.load(getInvoice, { id });
  }
}

/** The checkout with its effects. A provider sends the buyer back to `returnPath`. */
export function createCheckout(client: ApiClient, host: Host, returnPath: string) {
  return checkoutMachine.provide({
    actions: { leaveFor: (_, { url }) => host.visit(needed(url)) },
    actors: {
      quoteBasket: fromPromise(({ input }) => client.load(quoteBasket, needed(input.basket))),

      loadInvoice: fromPromise(async ({ input }) => {
        const [invoice, account] = await Promise.all([
          client.load(getInvoice, { id: needed(input.invoiceId) }),
          client.load(getAccount, {}),
        ]);
        const balances = { main: account.main_balance, promotional: account.promotional_balance };
        return { invoice, quote: quoteOfInvoice(invoice, balances) };
      }),

      buy: fromPromise(({ input: { invoiceId, basket, requestId, consent } }) =>
        invoiceId
          ? payOrRead(client, invoiceId)
          : client.load(buyBasket, {
              ...needed(basket),
              request_id: requestId,
              expected_total: needed(consent).total,
            }),
      ),

      createTopUp: fromPromise(({ input }) => {
        const { amount, request_id } = needed(input.consent?.top_up);
        const purpose = { invoice_id: needed(input.invoiceId), return_path: returnPath };
        return client.load(createDeposit, { amount, request_id, ...purpose });
      }),

      openProvider: fromPromise(async ({ input }) => {
        const deposit = { id: needed(input.depositId) };
        const provider = needed(input.provider);
        if (provider === 'vietqr') {
          return { payUrl: null, transfer: await client.load(createTransferQr, deposit) };
        }
        const { pay_url } = await client.load(CHECKOUT_CALL[provider], deposit);
        return { payUrl: pay_url, transfer: null };
      }),

      askTopUp: fromPromise(({ input }) =>
        client.load(getDeposit, { id: needed(input.depositId) }),
      ),

      callOff: fromPromise(async ({ input: { depositId, invoiceId, givenInvoiceId } }) => {
        if (depositId) await client.load(cancelDeposit, { id: depositId }).catch(unlessRefused);
        if (!invoiceId) return null;
        const invoice = { id: invoiceId };
        if (!givenInvoiceId) await client.load(cancelInvoice, invoice).catch(unlessRefused);
        return client.load(getInvoice, invoice);
      }),
    },
  });
}
