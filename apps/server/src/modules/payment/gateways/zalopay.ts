import { SECOND_MS, vietnamDay } from '@chophien/domain';
import * as z from 'zod/mini';
import type { PaymentSettings } from '../../../platform/paymentSettings';
import { postForJson } from '../../../platform/postForJson';
import { address } from '../../../platform/settingReader';
import { GATEWAY_TIMEOUT_MS, type Gateway, type Standing } from './gateway';
import {
  type Fields,
  hmac,
  isSameSignature,
  pipeJoined,
  randomId,
  readJson,
  scalar,
  wholeNumber,
} from './signing';

type Account = PaymentSettings['zalopay'];

const SIGNED = {
  create: { key: 'key1', names: 'app_id app_trans_id app_user amount app_time embed_data item' },
  query: { key: 'key1', names: 'app_id app_trans_id key1' },
  callback: { key: 'key2', names: 'data' },
  return: { key: 'key2', names: 'appid apptransid pmcid bankcode amount discountamount status' },
} as const;

export function signZalopay(account: Account, message: keyof typeof SIGNED, fields: Fields) {
  const { key, names } = SIGNED[message];
  const text = pipeJoined({ ...fields, key1: account.key1 }, names.split(' '));
  return hmac('sha256', account[key], text);
}

const RETURN_CODE = { success: 1, failure: 2, pending: 3 };
const ORDER_CALLBACK = 1;

/** Any other reason may only mean that the question was refused, so it fails nothing. */
const FINAL_REASONS: Partial<Record<number, Standing['state']>> = {
  [-54]: 'expired',
  [-329]: 'cancelled',
  [-63]: 'failed',
};

const answerSchema = z.object({
  return_code: wholeNumber,
  sub_return_code: z.nullish(wholeNumber),
  order_url: z.catch(z.optional(address), undefined),
  is_processing: z.nullish(z.boolean()),
  amount: z.nullish(wholeNumber),
  zp_trans_id: z.nullish(scalar),
});
type Answer = z.infer<typeof answerSchema>;

const callbackSchema = z.object({ data: z.string(), mac: z.string(), type: wholeNumber });

const paymentSchema = z.object({
  app_id: wholeNumber,
  app_trans_id: z.string(),
  amount: wholeNumber,
  zp_trans_id: scalar,
});

const codesOf = (answer: Answer) => `code ${answer.return_code}/${answer.sub_return_code}`;

function paid(amount: number, transactionId: unknown): Standing {
  const reference = transactionId ? String(transactionId) : null;
  return { state: 'paid', payments: [{ amount, reference }] };
}

function standingOf(answer: Answer): Standing {
  const { return_code, sub_return_code, amount } = answer;
  if (return_code === RETURN_CODE.success && amount) return paid(amount, answer.zp_trans_id);
  if (return_code === RETURN_CODE.pending && !answer.is_processing) return { state: 'unpaid' };

  const state = return_code === RETURN_CODE.failure && FINAL_REASONS[sub_return_code ?? 0];
  return state ? { state } : { state: 'unknown', problem: codesOf(answer) };
}

export function zalopay(account: Account): Gateway {
  function post(message: 'create' | 'query', fields: Fields) {
    const request = { app_id: account.appId, ...fields };
    return postForJson({
      url: `${account.url}/v2/${message}`,
      body: { ...request, mac: signZalopay(account, message, request) },
      timeoutMs: GATEWAY_TIMEOUT_MS,
      answer: answerSchema,
    });
  }

  return {
    newReference: (now) => `${vietnamDay(now).slice(2).replaceAll('-', '')}_${randomId()}`,

    async create({ reference, amount, code, userId, created_at, expires_at, ...urls }) {
      const result = await post('create', {
        app_trans_id: reference,
        app_user: String(userId),
        app_time: created_at.getTime(),
        amount,
        item: '[]',
        embed_data: JSON.stringify({ redirecturl: urls.returnUrl }),
        description: `Nạp tiền vào ví, mã ${code}`,
        bank_code: '',
        expire_duration_seconds: (expires_at.getTime() - created_at.getTime()) / SECOND_MS,
        callback_url: urls.callbackUrl,
      });
      if ('problem' in result) return result;

      const { return_code, order_url } = result.answer;
      if (return_code === RETURN_CODE.success && order_url) return { payUrl: order_url };
      return { problem: codesOf(result.answer) };
    },

    async query({ reference }) {
      const result = await post('query', { app_trans_id: reference });
      return 'problem' in result ? { state: 'unknown', ...result } : standingOf(result.answer);
    },

    async readCallback(request) {
      const body = readJson(callbackSchema, await request.text());
      if (body?.type !== ORDER_CALLBACK) return undefined;
      if (!isSameSignature(signZalopay(account, 'callback', body), body.mac)) return undefined;

      const payment = readJson(paymentSchema, body.data);
      if (payment?.app_id !== account.appId) return undefined;
      const { app_trans_id, amount, zp_trans_id } = payment;
      return { reference: app_trans_id, amount, ...paid(amount, zp_trans_id) };
    },

    acknowledge(verdict) {
      const answer = (return_code: number) =>
        Response.json({ return_code, return_message: verdict });
      if (verdict === 'forged') return answer(-1);
      return answer(verdict === 'error' ? 0 : 1);
    },

    isSignedReturn: (query) =>
      isSameSignature(signZalopay(account, 'return', query), query.checksum),
  };
}
