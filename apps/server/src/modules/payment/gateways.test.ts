import { DAY_MS, MINUTE_MS, PAYMENT_GATEWAYS } from '@chophien/domain';
import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { reconcilePayments } from './reconcile';
import { countUnmatchedTransfers } from './review';
import { startPaymentSimulators } from './simulators/start';
import { AMOUNT, newPayer } from './testPayer';

const server = await startTestServer();
const { payments } = server.simulators;

const STATUS_CALL = {
  momo: 'getMomoStatus',
  zalopay: 'getZalopayStatus',
  vnpay: 'getVnpayStatus',
  payos: 'getPayosStatus',
};

async function reconcileAfter(ms) {
  server.advance(ms);
  await reconcilePayments(server.context);
}

const statuses = async (payer) => (await payer.history()).map(({ status }) => status);

describe.each(PAYMENT_GATEWAYS)('%s', (gateway) => {
  test('a repeated callback credits once, and each copy is acknowledged', async () => {
    const payer = await newPayer(server);
    const { id, payUrl } = await payer.order(gateway);
    expect(await payer.checkOut(gateway, id)).toBe(payUrl);

    await payments.pay(payUrl, 'paid', 'repeat');

    expect(await payer.history()).toMatchObject([{ status: 'paid', provider: gateway }]);
    expect(await payer.balance()).toBe(AMOUNT);
    expect(await payments.waiting()).toEqual([]);
    expect(await countUnmatchedTransfers(server.context)).toBe(0);
    expect((await server.ok('getNotifications', {}, payer)).total).toBe(1);
    expect((await server.call(`${gateway}Checkout`, { id }, payer)).body.code).toBe('deposit_paid');
  });

  test('the return credits nothing; the status call does, and the late callback no more', async () => {
    const payer = await newPayer(server);
    const { id, payUrl } = await payer.order(gateway, { return_path: '/buy-service/7?a=1' });
    const back = await server.request(await payments.pay(payUrl, 'paid', 'hold'));

    expect(back.headers.get('Location')).toBe(`/buy-service/7?a=1&deposit=${id}`);
    expect(await payer.balance()).toBe(0);
    expect((await server.ok(STATUS_CALL[gateway], { id }, payer)).status).toBe('paid');

    await payments.release('newest');
    expect(await payments.waiting()).toEqual([]);
    expect(await payer.balance()).toBe(AMOUNT);
  });

  test('while the gateway is down orders stay pending; then the job settles each', async () => {
    const payer = await newPayer(server);
    for (const outcome of ['paid', 'failed', 'cancelled']) {
      await payments.pay((await payer.order(gateway)).payUrl, outcome, 'drop');
    }
    await payer.order(gateway);

    payments.down.add(gateway);
    await reconcileAfter(DAY_MS);
    expect(await statuses(payer)).toEqual(['pending', 'pending', 'pending', 'pending']);

    payments.down.clear();
    await reconcileAfter(DAY_MS);
    // VNPAY's query does not say why a payment did not go through.
    const cancelled = gateway === 'vnpay' ? 'failed' : 'cancelled';
    expect(await statuses(payer)).toEqual(['expired', cancelled, 'failed', 'paid']);
    expect(await payer.balance()).toBe(AMOUNT);
  });
});

test('money counts after the payer gave up, and after the top-up expired', async () => {
  const payer = await newPayer(server);
  const cancelled = await payer.order('zalopay');
  await server.ok('cancelDeposit', { id: cancelled.id }, payer);
  await payments.pay(cancelled.payUrl, 'paid', 'drop');
  const expired = await payer.order('momo');
  expect(await statuses(payer)).toEqual(['pending', 'cancelled']);

  await reconcileAfter(20 * MINUTE_MS);
  expect(await statuses(payer)).toEqual(['expired', 'paid']);

  await payments.pay(expired.payUrl, 'paid', 'drop');
  await reconcileAfter(5 * MINUTE_MS);
  expect(await statuses(payer)).toEqual(['paid', 'paid']);
  expect(await payer.balance()).toBe(2 * AMOUNT);
});

test('someone who switches gateways and pays both is credited both', async () => {
  const payer = await newPayer(server);
  const { id, payUrl: first } = await payer.order('momo');
  await payments.pay(first, 'paid', 'hold');
  await payments.pay(await payer.checkOut('vnpay', id));
  await payments.release();
  await reconcileAfter(DAY_MS);

  expect(await payer.history()).toMatchObject([
    { status: 'paid', provider: 'momo' },
    { id, status: 'paid', provider: 'vnpay' },
  ]);
  expect(await payer.balance()).toBe(2 * AMOUNT);
});

test('a failure is final only for its own order, and the payer may try again', async () => {
  const payer = await newPayer(server);
  const { id, payUrl: first } = await payer.order('momo');
  await payments.pay(first, 'failed', 'hold');
  const second = await payer.checkOut('vnpay', id);
  await payments.release();
  expect(await statuses(payer)).toEqual(['pending']);

  await payments.pay(second, 'cancelled');
  expect(await statuses(payer)).toEqual(['cancelled']);
  await payments.pay(await payer.checkOut('vnpay', id));
  expect(await statuses(payer)).toEqual(['paid']);
});

test('an order made before a restart is paid after it, and owed callbacks still come', async () => {
  const payer = await newPayer(server);
  const { payUrl } = await payer.order('payos');
  await payments.transfer({ amount: AMOUNT, content: (await payer.orderTransfer()).memo }, 'delay');

  const restarted = await startPaymentSimulators(server.context);
  await restarted.pay(payUrl);
  await restarted.release().finally(restarted.close);
  expect(await statuses(payer)).toEqual(['paid', 'paid']);
});

test('the bank’s balance call settles a payment whose webhooks were lost', async () => {
  const payer = await newPayer(server);
  await payments.pay((await payer.order('payos')).payUrl, 'paid', 'drop');
  expect(await server.ok('settleBankPayments', {}, payer)).toEqual({
    main: AMOUNT,
    promotional: 0,
  });
});

test('a simulator refuses a merchant with the wrong key', async () => {
  const payer = await newPayer(server);
  const { momo, zalopay, vnpay, payos } = payments.settings;
  const misled = server.variant({
    payments: {
      momo: { ...momo, secretKey: 'wrong' },
      zalopay: { ...zalopay, key1: 'wrong' },
      vnpay: { ...vnpay, hashSecret: 'wrong' },
      payos: { ...payos, checksumKey: 'wrong' },
    },
  });
  const { id } = await payer.start();

  for (const gateway of ['momo', 'zalopay', 'payos']) {
    const { body } = await misled.call(`${gateway}Checkout`, { id }, payer);
    expect(body.code, gateway).toBe('provider_unavailable');
  }
  const { pay_url } = await misled.ok('vnpayCheckout', { id }, payer);
  expect((await server.request(pay_url)).status).toBe(400);
});
