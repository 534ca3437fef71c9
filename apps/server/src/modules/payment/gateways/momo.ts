import * as z from 'zod/mini';
import type { PaymentSettings } from '../../../platform/paymentSettings';
import { postForJson } from '../../../platform/postForJson';
import { address } from '../../../platform/settingReader';
import { GATEWAY_TIMEOUT_MS, type Gateway, type Standing } from './gateway';
import {
  type Fields,
  hmac,
  isSameSignature,
  randomId,
  readJson,
  scalar,
  wholeNumber,
} from './signing';

type Account = PaymentSettings['momo'];

const SIGNED = {
  create:
    'accessKey amount extraData ipnUrl orderId orderInfo partnerCode redirectUrl requestId requestType',
  result:
    'accessKey amount extraData message orderId orderInfo orderType partnerCode payType requestId responseTime resultCode transId',
  query: 'accessKey orderId partnerCode requestId',
};

export function signMomo(account: Account, message: keyof typeof SIGNED, fields: Fields): string {
  const values: Fields = { ...fields, accessKey: account.accessKey };
  const pairs = SIGNED[message].split(' ').map((name) => `${name}=${values[name] ?? ''}`);
  return hmac('sha256', account.secretKey, pairs.join('&'));
}

/** 9000 is "authorised", which is paid because orders are captured automatically. */
const PAID = [0, 9000];
const AWAITING_PAYER = 1000;
const EXPIRED = 1005;
const CANCELLED = [1003, 1006, 1017];
const FAILED = [98, 99, 1001, 1002, 1004, 1007, 1026, 2019, 4001, 4002, 4100];

const text = z.optional(z.nullable(scalar));

/** A refused request is answered with little but its code. */
const answerSchema = z.looseObject({ resultCode: wholeNumber });

const resultSchema = z.looseObject({
  partnerCode: z.string(),
  orderId: z.string(),
  amount: wholeNumber,
  resultCode: wholeNumber,
  transId: text,
});

const callbackSchema = z.extend(resultSchema, {
  extraData: text,
  message: text,
  orderInfo: text,
  orderType: text,
  payType: text,
  requestId: text,
  responseTime: text,
});

function standingOf({ resultCode, amount, transId }: z.infer<typeof resultSchema>): Standing {
  if (PAID.includes(resultCode)) {
    return { state: 'paid', payments: [{ amount, reference: transId ? String(transId) : null }] };
  }
  if (resultCode === AWAITING_PAYER) return { state: 'unpaid' };
  if (resultCode === EXPIRED) return { state: 'expired' };
  if (CANCELLED.includes(resultCode)) return { state: 'cancelled' };
  if (FAILED.includes(resultCode)) return { state: 'failed' };
  return { state: 'unknown', problem: `code ${resultCode}` };
}

export function momo(account: Account): Gateway {
  const { partnerCode } = account;

  function post<Answer>(
    message: 'create' | 'query',
    fields: Fields,
    answer: z.ZodMiniType<Answer>,
  ) {
    const request = { ...fields, partnerCode, requestId: randomId(), lang: 'vi' };
    return postForJson({
      url: `${account.url}/v2/gateway/api/${message}`,
      body: { ...request, signature: signMomo(account, message, request) },
      timeoutMs: GATEWAY_TIMEOUT_MS,
      answer,
      explainsRefusals: true,
    });
  }

  const isOurs = (fields: Fields) =>
    isSameSignature(signMomo(account, 'result', fields), fields.signature) &&
    fields.partnerCode === partnerCode;

  return {
    newReference: randomId,

    async create({ reference, amount, code, returnUrl, callbackUrl }) {
      const order = {
        orderId: reference,
        amount,
        orderInfo: `Nạp tiền vào ví, mã ${code}`,
        redirectUrl: returnUrl,
        ipnUrl: callbackUrl,
        requestType: 'captureWallet',
        autoCapture: true,
        extraData: '',
      };
      const created = z.object({ resultCode: wholeNumber, payUrl: z.optional(address) });
      const result = await post('create', order, created);
      if ('problem' in result) return result;

      const { resultCode, payUrl } = result.answer;
      return resultCode === 0 && payUrl ? { payUrl } : { problem: `code ${resultCode}` };
    },

    async query({ reference }) {
      const result = await post('query', { orderId: reference }, answerSchema);
      if ('problem' in result) return { state: 'unknown', ...result };

      const answer = z.safeParse(resultSchema, result.answer).data;
      if (!answer) return { state: 'unknown', problem: `code ${result.answer.resultCode}` };
      const isAsked = answer.partnerCode === partnerCode && answer.orderId === reference;
      return isAsked ? standingOf(answer) : { state: 'unknown', problem: 'another order' };
    },

    async readCallback(request) {
      const body = readJson(callbackSchema, await request.text());
      if (!body || !isOurs(body)) return undefined;
      return { reference: body.orderId, amount: body.amount, ...standingOf(body) };
    },

    acknowledge(verdict) {
      if (verdict === 'error') return new Response(null, { status: 500 });
      return new Response(null, { status: verdict === 'forged' ? 400 : 204 });
    },

    isSignedReturn: isOurs,
  };
}
