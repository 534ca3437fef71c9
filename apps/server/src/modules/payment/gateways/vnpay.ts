import { isIP } from 'node:net';
import { HOUR_MS } from '@chophien/domain';
import * as z from 'zod/mini';
import type { PaymentSettings } from '../../../platform/paymentSettings';
import { postForJson } from '../../../platform/postForJson';
import { GATEWAY_TIMEOUT_MS, type Gateway, type Standing, type Verdict } from './gateway';
import { type Fields, isSameSignature, randomId, scalar, wholeNumber } from './signing';
import { signVnpayQuery, signVnpayUrl } from './vnpaySigning';

const VERSION = '2.1.0';
/** VNPAY counts hundredths of a đồng. */
const SCALE = 100;
const OWN_ADDRESS = '127.0.0.1';

const OK = '00';
const RESPONSE = { suspicious: '07', timedOut: '11', cancelled: '24', notFound: '91' };
const STATUS = { unfinished: '01', failed: '02', held: ['04', '05', '06', '07', '09'] };

const ACKNOWLEDGEMENT: Record<Verdict, { RspCode: string; Message: string }> = {
  recorded: { RspCode: '00', Message: 'Confirm Success' },
  unknown_order: { RspCode: '01', Message: 'Order not found' },
  repeated: { RspCode: '02', Message: 'Order already confirmed' },
  wrong_amount: { RspCode: '04', Message: 'Invalid amount' },
  forged: { RspCode: '97', Message: 'Invalid signature' },
  error: { RspCode: '99', Message: 'Unknown error' },
};

const resultSchema = z.object({
  vnp_TxnRef: z.string(),
  vnp_Amount: wholeNumber.check(z.refine((amount) => amount % SCALE === 0)),
  vnp_ResponseCode: z.string(),
  vnp_TransactionStatus: z.string(),
  vnp_TransactionNo: z.nullish(scalar),
});

/** yyyyMMddHHmmss in Vietnam. */
function stamp(time: number): string {
  return new Date(time + 7 * HOUR_MS).toISOString().replace(/\D/g, '').slice(0, 14);
}

/** Rate limits keep only the network half of an IPv6 address. */
function wholeAddress(address: string): string {
  if (!address) return OWN_ADDRESS;
  return [address, `${address}::`].find((each) => isIP(each)) ?? OWN_ADDRESS;
}

function standingOf(result: z.infer<typeof resultSchema>): Standing {
  const { vnp_ResponseCode: code, vnp_TransactionStatus: status, vnp_TransactionNo } = result;
  const reference = vnp_TransactionNo ? String(vnp_TransactionNo) : null;
  const payment = { amount: result.vnp_Amount / SCALE, reference };

  if (code === OK && status === OK) return { state: 'paid', payments: [payment] };
  if (code === RESPONSE.suspicious || STATUS.held.includes(status)) {
    return { state: 'unknown', payments: [{ ...payment, isHeld: true }] };
  }
  if (code === RESPONSE.cancelled) return { state: 'cancelled' };
  if (code === RESPONSE.timedOut) return { state: 'expired' };
  if (status === STATUS.failed) return { state: 'failed' };
  if (status === STATUS.unfinished) return { state: 'unpaid' };
  return { state: 'unknown', problem: 'unknown code' };
}

export function vnpay({ tmnCode, hashSecret, ...urls }: PaymentSettings['vnpay']): Gateway {
  const isOurs = (query: Record<string, string>) =>
    isSameSignature(signVnpayUrl(hashSecret, query), query.vnp_SecureHash) &&
    query.vnp_TmnCode === tmnCode;

  function readAnswer(answer: Fields, reference: string): Standing {
    // An order exists at VNPAY only once the payer has opened its page.
    if (answer.vnp_ResponseCode === RESPONSE.notFound) return { state: 'unpaid' };
    if (answer.vnp_ResponseCode !== OK) return { state: 'unknown', problem: 'query refused' };

    const { data } = z.safeParse(resultSchema, answer);
    const isAsked = data?.vnp_TxnRef === reference && answer.vnp_TmnCode === tmnCode;
    const signature = signVnpayQuery(hashSecret, 'response', answer);
    if (isAsked && isSameSignature(signature, answer.vnp_SecureHash)) return standingOf(data);
    return { state: 'unknown', problem: 'unverified answer' };
  }

  return {
    newReference: randomId,

    async create({ reference, amount, code, address, returnUrl, created_at, expires_at }) {
      const fields = {
        vnp_Amount: String(amount * SCALE),
        vnp_Command: 'pay',
        vnp_CreateDate: stamp(created_at.getTime()),
        vnp_CurrCode: 'VND',
        vnp_ExpireDate: stamp(expires_at.getTime()),
        vnp_IpAddr: wholeAddress(address),
        vnp_Locale: 'vn',
        vnp_OrderInfo: `Nap tien vao vi ${code}`,
        vnp_OrderType: 'other',
        vnp_ReturnUrl: returnUrl,
        vnp_TmnCode: tmnCode,
        vnp_TxnRef: reference,
        vnp_Version: VERSION,
      };
      const vnp_SecureHash = signVnpayUrl(hashSecret, fields);
      return { payUrl: `${urls.payUrl}?${new URLSearchParams({ ...fields, vnp_SecureHash })}` };
    },

    async query({ reference, created_at }, now) {
      const request = {
        vnp_RequestId: randomId(),
        vnp_Version: VERSION,
        vnp_Command: 'querydr',
        vnp_TmnCode: tmnCode,
        vnp_TxnRef: reference,
        vnp_TransactionDate: stamp(created_at.getTime()),
        vnp_CreateDate: stamp(now),
        vnp_IpAddr: OWN_ADDRESS,
        vnp_OrderInfo: `Tra cuu ${reference}`,
      };
      const result = await postForJson({
        url: urls.queryUrl,
        body: { ...request, vnp_SecureHash: signVnpayQuery(hashSecret, 'request', request) },
        timeoutMs: GATEWAY_TIMEOUT_MS,
        answer: z.record(z.string(), z.nullable(scalar)),
      });
      if ('problem' in result) return { state: 'unknown', ...result };
      return readAnswer(result.answer, reference);
    },

    async readCallback(request) {
      const query = Object.fromEntries(new URL(request.url).searchParams);
      const { data } = z.safeParse(resultSchema, query);
      if (!data || !isOurs(query)) return undefined;
      return { reference: data.vnp_TxnRef, amount: data.vnp_Amount / SCALE, ...standingOf(data) };
    },

    acknowledge: (verdict) => Response.json(ACKNOWLEDGEMENT[verdict]),

    isSignedReturn: isOurs,
  };
}
