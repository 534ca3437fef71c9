import { randomInt } from 'node:crypto';
import { SECOND_MS } from '@chophien/domain';
import { APIError, PayOS } from '@payos/node';
import * as z from 'zod/mini';
import type { PaymentSettings } from '../../../platform/paymentSettings';
import { address } from '../../../platform/settingReader';
import { GATEWAY_TIMEOUT_MS, type Gateway, type Payment, type Standing } from './gateway';
import { isSameSignature, readJson, wholeNumber } from './signing';

const OK = '00';

/** payOS sends this order when a webhook is registered. No money goes with it. */
const SAMPLE_ORDER = 123;

const STATES: Partial<Record<string, Standing['state']>> = {
  PAID: 'paid',
  PENDING: 'unpaid',
  UNDERPAID: 'unpaid',
  CANCELLED: 'cancelled',
  EXPIRED: 'expired',
  FAILED: 'failed',
};

const transactionSchema = z.object({
  amount: wholeNumber,
  reference: z.nullish(z.string()),
  description: z.nullish(z.string()),
});

const linkSchema = z.object({
  orderCode: wholeNumber,
  status: z.string(),
  transactions: z.array(transactionSchema),
});

/** Every key of `data` is signed, so none may be dropped before the check. */
const webhookSchema = z.object({ data: z.record(z.string(), z.unknown()), signature: z.string() });
const webhookDataSchema = z.extend(transactionSchema, { orderCode: wholeNumber, code: z.string() });

function paymentOf({ amount, reference, description }: z.infer<typeof transactionSchema>): Payment {
  return { amount, reference: reference || null, content: description ?? '' };
}

/** The library checks an answer's signature only if there is one, and follows redirects. */
const fetchSigned: typeof fetch = async (url, request) => {
  const response = await fetch(url, { ...request, redirect: 'manual' });
  const envelope = z.object({ code: z.string(), signature: z.nullish(z.string()) });
  const answer = readJson(envelope, await response.clone().text());
  if (answer?.code === OK && !answer.signature) throw new Error('The answer is not signed');
  return response;
};

/** The library's messages may quote the answer. */
function problemOf(error: unknown): string {
  return error instanceof APIError ? `HTTP ${error.status}, code ${error.code}` : 'no valid answer';
}

export function payosClient({ url, ...keys }: PaymentSettings['payos']): PayOS {
  // A repeated create would come back as a duplicate.
  const options = { maxRetries: 0, timeout: GATEWAY_TIMEOUT_MS, fetch: fetchSigned };
  return new PayOS({ ...keys, ...options, baseURL: url, logLevel: 'off' });
}

export function payos(account: PaymentSettings['payos']): Gateway {
  const client = payosClient(account);

  return {
    newReference: () => String(randomInt(10 ** 13, 10 ** 14)),

    async create({ reference, amount, code, returnUrl, expires_at }) {
      try {
        const { checkoutUrl } = await client.paymentRequests.create({
          orderCode: Number(reference),
          amount,
          // The same note as on a plain transfer, so that SePay's report finds the same top-up.
          description: code,
          returnUrl,
          cancelUrl: returnUrl,
          expiredAt: Math.floor(expires_at.getTime() / SECOND_MS),
        });
        return { payUrl: z.parse(address, checkoutUrl) };
      } catch (error) {
        return { problem: problemOf(error) };
      }
    },

    async query({ reference }) {
      try {
        const link = z.parse(linkSchema, await client.paymentRequests.get(Number(reference)));
        if (String(link.orderCode) !== reference) {
          return { state: 'unknown', problem: 'another order' };
        }
        const payments = link.transactions.map(paymentOf);
        const state = STATES[link.status] ?? 'unknown';
        // Only a listed transfer can be credited, so the order must stay open until there is one.
        return { state: state === 'paid' && payments.length === 0 ? 'unknown' : state, payments };
      } catch (error) {
        return { state: 'unknown', problem: problemOf(error) };
      }
    },

    async readCallback(request) {
      const body = readJson(webhookSchema, await request.text());
      if (!body) return undefined;
      // The library's own check of a webhook does not take constant time.
      const signature = await client.crypto
        .createSignatureFromObj(body.data, account.checksumKey)
        .catch(() => null);
      const { data } = z.safeParse(webhookDataSchema, body.data);
      if (!data || !isSameSignature(signature, body.signature)) return undefined;

      const isMoney = data.code === OK && data.orderCode !== SAMPLE_ORDER;
      return {
        reference: String(data.orderCode),
        amount: data.amount,
        ...(isMoney ? { state: 'paid', payments: [paymentOf(data)] } : { state: 'unknown' }),
      };
    },

    acknowledge(verdict) {
      if (verdict === 'forged') return Response.json({ success: false }, { status: 400 });
      if (verdict === 'error') return Response.json({ success: false }, { status: 500 });
      return Response.json({ success: true });
    },

    isSignedReturn: () => false,
  };
}
