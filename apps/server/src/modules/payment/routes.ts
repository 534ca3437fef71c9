import { MAX_JSON_BYTES } from '@chophien/api/contract';
import { PATH, PAYMENT_GATEWAYS, type PaymentGateway, safeReturnUrl } from '@chophien/domain';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { proxy } from 'hono/proxy';
import type { Context } from '../../platform/context';
import { CACHE_CONTROL } from '../../platform/http/cacheControl';
import { listBanks, SIMULATOR_PATH } from './banks';
import { readDeposit } from './deposits';
import type { Gateway, Verdict } from './gateways/gateway';
import { readSepayWebhook } from './gateways/sepay';
import { accountAt, gatewayOf } from './providers';
import { changeOrder, findOrder, settleCallback } from './settle';
import { receiveTransferAndBuy } from './transfers';

async function judge(context: Context, name: PaymentGateway, gateway: Gateway, request: Request) {
  try {
    const callback = await gateway.readCallback(request);
    return callback ? await settleCallback(context, name, callback) : 'forged';
  } catch (error) {
    context.log.error({ error, provider: name }, 'A callback was not stored');
    return 'error';
  }
}

const EXPECTED: Verdict[] = ['recorded', 'repeated'];

/** The payer's browser proves nothing. At most it makes the next status call ask the gateway anew. */
async function landingOf(context: Context, name: PaymentGateway, reference: string, url: string) {
  const order = await findOrder(context, name, reference);
  if (!order) return PATH.deposit;

  const query = Object.fromEntries(new URL(url).searchParams);
  if (gatewayOf(context.settings, name)?.isSignedReturn(query)) {
    await changeOrder(context, order.id, { checked_at: null });
  }

  const deposit = await readDeposit(context, order.deposit_id);
  const landing = new URL(deposit.return_path ?? PATH.deposit, url);
  landing.searchParams.set('deposit', String(deposit.id));
  return safeReturnUrl(landing.pathname + landing.search + landing.hash);
}

async function takeSepayWebhook(context: Context, secret: string, request: Request) {
  const transfer = await readSepayWebhook(secret, request, context.now());
  if (!transfer) {
    context.log.warn({ provider: 'sepay', verdict: 'forged' }, 'A callback was not taken');
    return Response.json({ success: false }, { status: 401 });
  }

  const { id, accountNumber, subAccount, code, content, transferAmount } = transfer;
  if (transfer.transferType === 'in') {
    const isOurs = listBanks(context.settings).some(({ account_number }) =>
      [accountNumber, subAccount].includes(account_number),
    );
    await receiveTransferAndBuy(context, {
      source: 'sepay',
      key: String(id),
      amount: transferAmount,
      reference: transfer.referenceCode ?? null,
      content: content || code || '',
      problem: isOurs ? undefined : 'other_account',
    });
  }
  return Response.json({ success: true });
}

/** What providers and returning payers reach. A provider that is off has no callback. */
export function paymentRoutes(context: Context) {
  const { settings } = context;
  const app = new Hono();

  const refuseLarge = () => new Response(null, { status: 413 });
  app.use('/payments/*', bodyLimit({ maxSize: MAX_JSON_BYTES, onError: refuseLarge }));
  app.use('/payments/*', async (c, next) => {
    await next();
    c.header('Cache-Control', CACHE_CONTROL.never);
  });

  for (const name of PAYMENT_GATEWAYS) {
    app.on(name === 'vnpay' ? 'GET' : 'POST', `/payments/${name}/callback`, async (c) => {
      const gateway = gatewayOf(settings, name);
      if (!gateway) return c.notFound();

      const verdict = await judge(context, name, gateway, c.req.raw);
      if (!EXPECTED.includes(verdict)) {
        context.log.warn({ provider: name, verdict }, 'A callback was not taken');
      }
      return gateway.acknowledge(verdict);
    });

    app.get(`/payments/${name}/return/:reference{[0-9a-f_]+}`, async (c) =>
      c.redirect(await landingOf(context, name, c.req.param('reference'), c.req.url), 303),
    );
  }

  app.post('/payments/sepay/callback', (c) => {
    const secret = accountAt(settings, 'vietqr')?.sepaySecret;
    return secret ? takeSepayWebhook(context, secret, c.req.raw) : c.notFound();
  });

  // The simulators' port changes with each start, so their pages are shown at the site's address.
  app.on(['GET', 'POST'], `${SIMULATOR_PATH}/*`, (c) => {
    if (settings.mode !== 'demo' || !settings.simulatedPayments) return c.notFound();
    const { pathname, search } = new URL(c.req.url);
    const url = settings.simulatedPayments.url + pathname + search;
    return proxy(url, { raw: c.req.raw, redirect: 'manual' });
  });

  return app;
}
