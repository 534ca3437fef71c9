import { createHmac } from 'node:crypto';
import { MINUTE_MS, SECOND_MS } from '@chophien/domain';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Context } from '../../../platform/context';
import type { SimulatedPayment } from '../tables';
import { MERCHANT } from './accounts';
import {
  booksOf,
  jsonPost,
  localTime,
  pathOf,
  payPageOf,
  readFields,
  type Simulator,
  stateOf,
} from './books';

const { appId, key1, key2 } = MERCHANT.zalopay;

const refusal = (sub_return_code: number) => ({ return_code: 2, sub_return_code });

const RESULTS = {
  pending: { return_code: 3, sub_return_code: 3 },
  paid: { return_code: 1, sub_return_code: 1 },
  failed: refusal(-63),
  cancelled: refusal(-329),
  expired: refusal(-54),
};

const mac = (key: string, ...values: unknown[]) =>
  createHmac('sha256', key).update(values.join('|')).digest('hex');

const transactionOf = ({ id }: SimulatedPayment) => 260_000_000_000_000 + id;

export function simulateZalopay(context: Context): Simulator {
  const books = booksOf(context, 'zalopay');

  const app = new Hono()
    .post('/v2/create', async (c) => {
      const { mac: given, ...order } = await readFields(c.req.raw);
      const { app_id, app_trans_id = '', app_user, app_time, embed_data, item } = order;
      const amount = Number(order.amount);
      const expected = mac(
        key1,
        app_id,
        app_trans_id,
        app_user,
        amount,
        app_time,
        embed_data,
        item,
      );
      if (Number(app_id) !== appId || given !== expected) return c.json(refusal(-402));

      const day = localTime(Number(app_time)).slice(2, 10).replaceAll('-', '');
      const isTimely = Math.abs(Number(app_time) - context.now()) <= 15 * MINUTE_MS;
      const isNamed = app_trans_id.startsWith(day) && app_trans_id.length <= 40;
      const life = Number(order.expire_duration_seconds ?? 900);
      const isWhole = app_user && item && embed_data && order.description;
      if (!isTimely || !isNamed || !isWhole || !(life >= 300)) return c.json(refusal(-401));

      const expires_at = new Date(context.now() + life * SECOND_MS);
      const reference = app_trans_id;
      const payment = await books.open({ reference, amount, fields: order, expires_at });
      return c.json(payment ? { ...RESULTS.paid, order_url: payPageOf(payment) } : refusal(-68));
    })
    .post('/v2/query', async (c) => {
      const { app_id, app_trans_id, mac: given } = await readFields(c.req.raw);
      if (Number(app_id) !== appId || given !== mac(key1, app_id, app_trans_id, key1)) {
        return c.json(refusal(-402));
      }
      const payment = await books.find(app_trans_id);
      if (!payment) return c.json(refusal(-101));

      const isPaid = payment.status === 'paid';
      return c.json({
        ...RESULTS[stateOf(payment, context.now())],
        is_processing: false,
        amount: isPaid ? payment.amount : 0,
        zp_trans_id: isPaid ? transactionOf(payment) : 0,
      });
    });

  return {
    app,

    callbackFor(payment) {
      if (payment.status !== 'paid') return undefined;
      const { app_time, app_user, embed_data, item, callback_url } = payment.fields;
      const data = JSON.stringify({
        app_id: appId,
        app_trans_id: payment.reference,
        app_time: Number(app_time),
        app_user,
        amount: payment.amount,
        embed_data,
        item,
        zp_trans_id: transactionOf(payment),
        server_time: payment.changed_at.getTime(),
        channel: 38,
      });
      return jsonPost(pathOf(callback_url), { data, mac: mac(key2, data), type: 1 });
    },

    isAcknowledged: async (response) =>
      z.safeParse(z.object({ return_code: z.literal(1) }), await response.json()).success,

    returnFor({ reference, amount, status, fields }) {
      const embedded = JSON.parse(fields.embed_data ?? '{}');
      const { redirecturl } = z.parse(z.object({ redirecturl: z.string() }), embedded);
      const query = {
        appid: appId,
        apptransid: reference,
        pmcid: 38,
        bankcode: '',
        amount,
        discountamount: 0,
        status: status === 'paid' ? 1 : -49,
      };
      return pathOf(redirecturl, { ...query, checksum: mac(key2, ...Object.values(query)) });
    },
  };
}
