import { createHmac } from 'node:crypto';
import { MINUTE_MS } from '@chophien/domain';
import { Hono } from 'hono';
import type { Context } from '../../../platform/context';
import type { SimulatedPayment } from '../tables';
import { MERCHANT } from './accounts';
import { booksOf, jsonPost, pathOf, payPageOf, readFields, type Simulator, stateOf } from './books';

const { partnerCode, accessKey, secretKey } = MERCHANT.momo;

const LINK_LIFE_MS = 100 * MINUTE_MS;

const RESULTS = {
  pending: { resultCode: 1000, message: 'Giao dịch đang chờ người dùng xác nhận.' },
  paid: { resultCode: 0, message: 'Thành công.' },
  failed: { resultCode: 1001, message: 'Tài khoản không đủ tiền.' },
  cancelled: { resultCode: 1006, message: 'Người dùng đã từ chối thanh toán.' },
  expired: { resultCode: 1005, message: 'Giao dịch đã hết hạn.' },
};

/** Each of MoMo's strings is its fields in alphabetical order. */
function sign(fields: Record<string, unknown>): string {
  const pairs = Object.entries({ ...fields, accessKey }).map(([name, value]) => `${name}=${value}`);
  return createHmac('sha256', secretKey).update(pairs.sort().join('&')).digest('hex');
}

export function simulateMomo(context: Context): Simulator {
  const books = booksOf(context, 'momo');

  function resultOf(payment: SimulatedPayment) {
    return {
      partnerCode,
      orderId: payment.reference,
      requestId: payment.fields.requestId,
      amount: payment.amount,
      orderInfo: payment.fields.orderInfo,
      orderType: 'momo_wallet',
      transId: 4_000_000_000 + payment.id,
      ...RESULTS[stateOf(payment, context.now())],
      payType: payment.status === 'paid' ? 'qr' : '',
      responseTime: payment.changed_at.getTime(),
      extraData: payment.fields.extraData,
    };
  }

  function signedResultOf(payment: SimulatedPayment) {
    const result = resultOf(payment);
    return { ...result, signature: sign(result) };
  }

  const app = new Hono()
    .post('/v2/gateway/api/create', async (c) => {
      const { signature, lang: _lang, autoCapture: _auto, ...order } = await readFields(c.req.raw);
      const { orderId = '', ipnUrl = '', requestId } = order;
      const amount = Number(order.amount);
      const refuse = (resultCode: number) => c.json({ resultCode, message: 'Từ chối.' }, 400);

      if (order.partnerCode !== partnerCode || signature !== sign(order)) return refuse(13);
      const isOrderId = /^[0-9a-zA-Z](?:[-_.0-9a-zA-Z]*[0-9a-zA-Z])?$/.test(orderId);
      const isWellFormed = isOrderId && requestId && order.orderInfo && order.redirectUrl;
      if (!isWellFormed || order.requestType !== 'captureWallet') return refuse(20);
      if (!/^https?:\/\/[!->@-~]+$/.test(ipnUrl)) return refuse(20);
      if (!(amount >= 1000 && amount <= 50_000_000)) return refuse(22);

      const expires_at = new Date(context.now() + LINK_LIFE_MS);
      const payment = await books.open({ reference: orderId, amount, fields: order, expires_at });
      if (!payment) return refuse(41);
      const payUrl = payPageOf(payment);
      return c.json({ partnerCode, orderId, requestId, amount, ...RESULTS.paid, payUrl });
    })
    .post('/v2/gateway/api/query', async (c) => {
      const { signature, lang: _lang, ...query } = await readFields(c.req.raw);
      if (query.partnerCode !== partnerCode || signature !== sign(query)) {
        return c.json({ resultCode: 13, message: 'Từ chối.' }, 400);
      }
      const payment = await books.find(query.orderId);
      if (!payment) return c.json({ resultCode: 42, message: 'Không có đơn hàng.' }, 400);
      return c.json({ ...resultOf(payment), requestId: query.requestId, refundTrans: [] });
    });

  return {
    app,
    callbackFor: (payment) => jsonPost(pathOf(payment.fields.ipnUrl), signedResultOf(payment)),
    isAcknowledged: async ({ status }) => status === 204,
    returnFor: (payment) => pathOf(payment.fields.redirectUrl, signedResultOf(payment)),
  };
}
