import { createHmac } from 'node:crypto';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Context } from '../../../platform/context';
import { SIMULATOR_PATH } from '../banks';
import type { SimulatedPayment } from '../tables';
import { MERCHANT } from './accounts';
import {
  booksOf,
  localTime,
  pathOf,
  payPageOf,
  queryOf,
  readFields,
  type Simulator,
  stateOf,
} from './books';
import { noticePage } from './page';

const { tmnCode, hashSecret } = MERCHANT.vnpay;

/** A merchant registers this with VNPAY, and does not send it with an order. */
const IPN_PATH = '/payments/vnpay/callback';

const RESULTS = {
  pending: { vnp_ResponseCode: '99', vnp_TransactionStatus: '01' },
  paid: { vnp_ResponseCode: '00', vnp_TransactionStatus: '00' },
  failed: { vnp_ResponseCode: '51', vnp_TransactionStatus: '02' },
  cancelled: { vnp_ResponseCode: '24', vnp_TransactionStatus: '02' },
  expired: { vnp_ResponseCode: '11', vnp_TransactionStatus: '02' },
};

const stamp = z.string().check(z.regex(/^\d{14}$/));

const orderSchema = z.object({
  vnp_Version: z.literal('2.1.0'),
  vnp_Command: z.literal('pay'),
  vnp_TmnCode: z.literal(tmnCode),
  vnp_Amount: z.string().check(z.regex(/^\d{4,10}00$/)),
  vnp_CreateDate: stamp,
  vnp_ExpireDate: stamp,
  vnp_CurrCode: z.literal('VND'),
  vnp_Locale: z.enum(['vn', 'en']),
  vnp_IpAddr: z.string().check(z.minLength(7), z.maxLength(45)),
  vnp_OrderInfo: z.string().check(z.regex(/^[A-Za-z0-9 ]{1,255}$/)),
  vnp_OrderType: z.string(),
  vnp_ReturnUrl: z.url().check(z.maxLength(255)),
  vnp_TxnRef: z.string().check(z.regex(/^[A-Za-z0-9]{1,100}$/)),
});

const hash = (text: string) => createHmac('sha512', hashSecret).update(text).digest('hex');

function hashOfQuery(fields: Record<string, unknown>): string {
  const encode = (value: unknown) => encodeURIComponent(String(value)).replaceAll('%20', '+');
  const names = Object.keys(fields).sort();
  return hash(names.map((name) => `${name}=${encode(fields[name])}`).join('&'));
}

function readStamp(text: string): Date {
  return new Date(text.replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6+07:00'));
}

export function simulateVnpay(context: Context): Simulator {
  const books = booksOf(context, 'vnpay');

  const factsOf = (payment: SimulatedPayment) => ({
    vnp_TmnCode: tmnCode,
    vnp_TxnRef: payment.reference,
    vnp_Amount: String(payment.amount * 100),
    vnp_BankCode: 'NCB',
    vnp_PayDate: localTime(payment.changed_at).replace(/\D/g, ''),
    vnp_TransactionNo: String(payment.status === 'paid' ? 14_000_000 + payment.id : 0),
  });

  function signedResultOf(payment: SimulatedPayment) {
    const result = {
      ...factsOf(payment),
      ...RESULTS[stateOf(payment, context.now())],
      vnp_CardType: 'ATM',
      vnp_OrderInfo: payment.fields.vnp_OrderInfo,
    };
    return { ...result, vnp_SecureHash: hashOfQuery(result) };
  }

  const app = new Hono()
    .get(`${SIMULATOR_PATH}/vnpay`, async (c) => {
      const { vnp_SecureHash, ...query } = c.req.query();
      const { data: order } = z.safeParse(orderSchema, query);
      if (!order || vnp_SecureHash !== hashOfQuery(query)) {
        return c.html(
          noticePage('VNPAY', 'Yêu cầu thanh toán sai chữ ký hoặc sai định dạng.'),
          400,
        );
      }

      const reference = order.vnp_TxnRef;
      const amount = Number(order.vnp_Amount) / 100;
      const expires_at = readStamp(order.vnp_ExpireDate);
      await books.open({ reference, amount, fields: order, expires_at });
      return c.redirect(payPageOf({ provider: 'vnpay', reference }), 303);
    })
    .post('/merchant_webapi/api/transaction', async (c) => {
      const query = await readFields(c.req.raw);
      const refuse = (code: string) => c.json({ vnp_ResponseCode: code, vnp_Message: 'Refused' });
      const signed = [
        ...[query.vnp_RequestId, query.vnp_Version, query.vnp_Command, query.vnp_TmnCode],
        ...[query.vnp_TxnRef, query.vnp_TransactionDate, query.vnp_CreateDate],
        ...[query.vnp_IpAddr, query.vnp_OrderInfo],
      ];
      if (query.vnp_TmnCode !== tmnCode) return refuse('02');
      if (!/^[A-Za-z0-9]{1,32}$/.test(query.vnp_RequestId ?? '')) return refuse('03');
      if (query.vnp_SecureHash !== hash(signed.join('|'))) return refuse('97');

      const payment = await books.find(query.vnp_TxnRef);
      if (!payment || payment.fields.vnp_CreateDate !== query.vnp_TransactionDate) {
        return refuse('91');
      }
      // In the order in which they are signed. The two promotion fields are absent.
      const answer = {
        vnp_ResponseId: `r${query.vnp_RequestId}`,
        vnp_Command: 'querydr',
        vnp_ResponseCode: '00',
        vnp_Message: 'QueryDR success',
        ...factsOf(payment),
        vnp_TransactionType: '01',
        vnp_TransactionStatus: RESULTS[stateOf(payment, context.now())].vnp_TransactionStatus,
        vnp_OrderInfo: payment.fields.vnp_OrderInfo,
      };
      return c.json({ ...answer, vnp_SecureHash: hash(`${Object.values(answer).join('|')}||`) });
    });

  return {
    app,
    callbackFor: (payment) => ({
      method: 'GET',
      path: `${IPN_PATH}?${queryOf(signedResultOf(payment))}`,
    }),
    isAcknowledged: async (response) =>
      z.safeParse(z.object({ RspCode: z.enum(['00', '02']) }), await response.json()).success,
    returnFor: (payment) => pathOf(payment.fields.vnp_ReturnUrl, signedResultOf(payment)),
  };
}
