import { createHmac } from 'node:crypto';
import { DAY_MS, SECOND_MS } from '@chophien/domain';
import { Hono } from 'hono';
import type { Context } from '../../../platform/context';
import type { SimulatedPayment } from '../tables';
import { MAIN_ACCOUNT, MERCHANT } from './accounts';
import {
  bankReferenceOf,
  booksOf,
  jsonPost,
  localTime,
  pathOf,
  payPageOf,
  readFields,
  type Simulator,
  stateOf,
} from './books';

const { clientId, apiKey, checksumKey } = MERCHANT.payos;

/** A merchant registers this with payOS, and does not send it with an order. */
const WEBHOOK_PATH = '/payments/payos/callback';

function sign(data: Record<string, unknown>): string {
  const textOf = (value: unknown) =>
    Array.isArray(value)
      ? JSON.stringify(value, Object.keys(value[0] ?? {}).sort())
      : (value ?? '');
  const pairs = Object.keys(data)
    .sort()
    .map((name) => `${name}=${textOf(data[name])}`);
  return createHmac('sha256', checksumKey).update(pairs.join('&')).digest('hex');
}

function envelope(data: Record<string, unknown>) {
  return { code: '00', desc: 'success', data, signature: sign(data) };
}

const refusal = (code: string) => ({ code, desc: 'Từ chối', data: null });

const linkIdOf = ({ id }: SimulatedPayment) => id.toString(16).padStart(32, '0');

const transactionOf = (payment: SimulatedPayment) => ({
  reference: bankReferenceOf(payment),
  amount: payment.amount,
  accountNumber: MAIN_ACCOUNT.account_number,
  description: payment.fields.content,
  transactionDateTime: localTime(payment.changed_at),
  counterAccountName: null,
  virtualAccountNumber: null,
});

export function simulatePayos(context: Context): Simulator {
  const books = booksOf(context, 'payos');
  const statusOf = (payment: SimulatedPayment) => stateOf(payment, context.now()).toUpperCase();

  const app = new Hono()
    .use('/v2/payment-requests/*', async (c, next) => {
      const isKnown =
        c.req.header('x-client-id') === clientId && c.req.header('x-api-key') === apiKey;
      return isKnown ? next() : c.json(refusal('401'), 401);
    })
    .post('/v2/payment-requests', async (c) => {
      const order = await readFields(c.req.raw);
      const { amount, cancelUrl, description = '', orderCode = '', returnUrl, expiredAt } = order;
      if (order.signature !== sign({ amount, cancelUrl, description, orderCode, returnUrl })) {
        return c.json(refusal('201'));
      }
      if (!/^\d{1,15}$/.test(orderCode) || !/^[ -~]{1,9}$/.test(description)) {
        return c.json(refusal('20'));
      }

      const payment = await books.open({
        reference: orderCode,
        amount: Number(amount),
        fields: {
          returnUrl,
          cancelUrl,
          account: MAIN_ACCOUNT.account_number,
          // The note comes back with a prefix.
          content: `CS${orderCode.slice(-6)} ${description}`,
        },
        expires_at: new Date(expiredAt ? Number(expiredAt) * SECOND_MS : context.now() + DAY_MS),
      });
      if (!payment) return c.json(refusal('231'));
      return c.json(
        envelope({
          orderCode: Number(orderCode),
          amount: payment.amount,
          description,
          paymentLinkId: linkIdOf(payment),
          status: statusOf(payment),
          checkoutUrl: payPageOf(payment),
        }),
      );
    })
    .get('/v2/payment-requests/:orderCode', async (c) => {
      const payment = await books.find(c.req.param('orderCode'));
      if (!payment) return c.json(refusal('101'));

      const amountPaid = payment.status === 'paid' ? payment.amount : 0;
      return c.json(
        envelope({
          id: linkIdOf(payment),
          orderCode: Number(payment.reference),
          amount: payment.amount,
          amountPaid,
          amountRemaining: payment.amount - amountPaid,
          status: statusOf(payment),
          transactions: amountPaid > 0 ? [transactionOf(payment)] : [],
          cancellationReason: null,
        }),
      );
    });

  return {
    app,

    callbackFor(payment) {
      if (payment.status !== 'paid') return undefined;
      const data = {
        ...transactionOf(payment),
        orderCode: Number(payment.reference),
        paymentLinkId: linkIdOf(payment),
        currency: 'VND',
        code: '00',
        desc: 'Thành công',
      };
      return jsonPost(WEBHOOK_PATH, { ...envelope(data), success: true });
    },

    isAcknowledged: async ({ ok }) => ok,

    returnFor(payment) {
      const cancel = payment.status === 'cancelled';
      return pathOf(cancel ? payment.fields.cancelUrl : payment.fields.returnUrl, {
        code: '00',
        id: linkIdOf(payment),
        cancel,
        status: statusOf(payment),
        orderCode: payment.reference,
      });
    },
  };
}
