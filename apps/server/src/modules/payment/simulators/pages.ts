import { randomUUID } from 'node:crypto';
import {
  cleanLine,
  formatExactPrice,
  PATH,
  PAYMENT_GATEWAYS,
  type PaymentGateway,
  parsePrice,
} from '@chophien/domain';
import { and, eq, gt } from 'drizzle-orm';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Context } from '../../../platform/context';
import { SIMULATOR_PATH } from '../banks';
import { simulatedPayments } from '../tables';
import { BANK_ACCOUNTS, MAIN_ACCOUNT } from './accounts';
import { booksOf, type Sender, type Simulator, stateOf } from './books';
import { type Courier, DELIVERIES } from './courier';
import { BANK_NAME, bankPage, callbacksPage, noticePage, payPage, STYLE } from './page';

const NAMES: Record<Sender, string> = {
  momo: 'MoMo',
  zalopay: 'ZaloPay',
  vnpay: 'VNPAY',
  payos: 'payOS',
  sepay: 'SePay',
};

const MAX_TRANSFER = 500_000_000;

const delivery = z.catch(z.enum(DELIVERIES), 'now');
const decisionSchema = z.object({ outcome: z.enum(['paid', 'failed', 'cancelled']), delivery });
export type Outcome = z.infer<typeof decisionSchema>['outcome'];

const text = z.catch(z.string(), '');
const transferSchema = z.object({ account: text, amount: text, content: text, delivery });

function gatewayPages(
  context: Context,
  name: PaymentGateway,
  simulator: Simulator,
  courier: Courier,
) {
  const books = booksOf(context, name);
  const { id, status, expires_at } = simulatedPayments;

  return new Hono().on(['GET', 'POST'], '/:reference{\\w+}', async (c) => {
    const payment = await books.find(c.req.param('reference'));
    if (!payment) return c.html(noticePage(NAMES[name], 'Không có đơn hàng này.'), 404);

    if (c.req.method === 'GET') {
      const state = stateOf(payment, context.now());
      const bill = { name: NAMES[name], merchant: context.settings.siteName };
      const backUrl = simulator.returnFor(payment);
      return c.html(payPage({ ...bill, state, amount: payment.amount, backUrl }));
    }

    const { data: decision } = z.safeParse(decisionSchema, await c.req.parseBody());
    if (!decision) return c.html(noticePage(NAMES[name], 'Yêu cầu không hợp lệ.'), 400);
    const now = new Date(context.now());
    const [decided] = await context
      .db()
      .update(simulatedPayments)
      .set({ status: decision.outcome, changed_at: now })
      .where(and(eq(id, payment.id), eq(status, 'pending'), gt(expires_at, now)))
      .returning();
    if (!decided) return c.redirect(c.req.path, 303);

    await courier.dispatch(name, decided, decision.delivery);
    if (name === 'payos') await courier.dispatch('sepay', decided, decision.delivery);
    return c.redirect(simulator.returnFor(decided), 303);
  });
}

function bankPages(context: Context, courier: Courier) {
  const books = booksOf(context, 'vietqr');

  return new Hono()
    .get('/', (c) => c.html(bankPage({ account: MAIN_ACCOUNT.account_number, ...c.req.query() })))
    .post('/', async (c) => {
      const form = z.parse(transferSchema, await c.req.parseBody());
      const account = form.account.trim();
      const amount = parsePrice(form.amount);
      if (!BANK_ACCOUNTS.some(({ account_number }) => account_number === account)) {
        return c.html(bankPage(form, 'Không có tài khoản nhận này.'), 400);
      }
      if (!amount || amount > MAX_TRANSFER) {
        return c.html(bankPage(form, `Số tiền từ 1 đ đến ${formatExactPrice(MAX_TRANSFER)}.`), 400);
      }

      const fields = { account, content: cleanLine(form.content) };
      const transfer = { reference: randomUUID(), amount, fields, expires_at: new Date(0) };
      const payment = await books.open(transfer, 'paid');
      if (payment) await courier.dispatch('sepay', payment, form.delivery);
      // A reload of the answer must not send the money again.
      return c.redirect(`${SIMULATOR_PATH}/bank/sent`, 303);
    })
    .get('/sent', (c) => c.html(noticePage(BANK_NAME, 'Đã chuyển tiền.', PATH.deposit)));
}

/** What a payer sees, and what a tester uses to disturb the callbacks. */
export function simulatorPages(
  context: Context,
  simulators: Record<PaymentGateway, Simulator>,
  courier: Courier,
) {
  const app = new Hono().basePath(SIMULATOR_PATH);

  app.get('/style.css', (c) => c.body(STYLE, 200, { 'Content-Type': 'text/css; charset=utf-8' }));
  app.route('/bank', bankPages(context, courier));
  for (const name of PAYMENT_GATEWAYS) {
    app.route(`/${name}`, gatewayPages(context, name, simulators[name], courier));
  }

  app.get('/callbacks', async (c) => {
    const waiting = await courier.waiting();
    return c.html(
      callbacksPage(waiting.map(({ sender, amount }) => ({ name: NAMES[sender], amount }))),
    );
  });
  app.post('/callbacks', async (c) => {
    const { first } = await c.req.parseBody();
    await courier.release(first === 'newest' ? first : 'oldest');
    return c.redirect(c.req.path, 303);
  });
  return app;
}
