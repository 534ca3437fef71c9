import { randomUUID } from 'node:crypto';
import { DAY_MS, MINUTE_MS, OPEN_INVOICE_DAYS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { readSettings } from '../../platform/settings';
import { startTestServer } from '../../testing';
import { reconcilePayments } from './reconcile';
import { AMOUNT, newPayer } from './testPayer';

const server = await startTestServer();
const { payments } = server.simulators;

const VIP_3 = 2;

test('a request_id makes one top-up, and other content under it is refused', async () => {
  const payer = await newPayer(server);
  const request_id = randomUUID();
  const first = await payer.start({ request_id });

  expect(await payer.start({ request_id })).toEqual(first);
  const other = await server.call('createDeposit', { request_id, amount: AMOUNT + 1 }, payer);
  expect(other.body.code).toBe('request_reused');

  server.advance(15 * MINUTE_MS);
  await reconcilePayments(server.context);
  expect(await payer.history()).toMatchObject([{ id: first.id, status: 'expired' }]);
});

test('an amount out of range, or a return to another site, is refused by its field', async () => {
  const payer = await newPayer(server);
  const wrong = {
    amount: [9999, 50_000_001, 10_000.5],
    return_path: ['//other.example', 'https://other.example', '/\\other.example', '/\t/x.example'],
  };
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of values) {
      const input = { amount: AMOUNT, request_id: randomUUID(), [field]: value };
      const { body } = await server.call('createDeposit', input, payer);
      expect(Object.keys(body.fields), String(value)).toEqual([field]);
    }
  }

  const { payUrl } = await payer.order('momo', { return_path: '/.//other.example' });
  const back = await server.request(await payments.pay(payUrl));
  expect(back.headers.get('Location')).toBe('/');
});

async function openInvoice(payer) {
  const [classified_id] = await server.publish({ user_id: payer.id });
  const basket = { classified_id, items: [{ service_id: VIP_3, days: 7 }] };
  const { total } = await server.ok('quoteBasket', basket, payer);
  const purchase = { ...basket, request_id: randomUUID(), expected_total: total };
  return { id: (await server.ok('buyBasket', purchase, payer)).id, total };
}

test('the callback alone finishes the purchase that the top-up was for', async () => {
  const payer = await newPayer(server);
  const { id, total } = await openInvoice(payer);
  await payments.pay((await payer.order('momo', { invoice_id: id })).payUrl, 'paid', 'repeat');

  expect((await server.ok('getInvoice', { id }, payer)).status).toBe('paid');
  expect(await payer.balance()).toBe(AMOUNT - total);
});

test('money that comes after a cancel, or falls short, stays in the wallet', async () => {
  const payer = await newPayer(server);
  const { id: invoice_id } = await openInvoice(payer);

  await payments.pay((await payer.order('vnpay', { invoice_id, amount: 10_000 })).payUrl);
  const { items } = await server.ok('getNotifications', {}, payer);
  expect(items[0].title).toBe('Đơn hàng của bạn chưa được thanh toán');

  const { id, payUrl } = await payer.order('momo', { invoice_id });
  await server.ok('cancelDeposit', { id }, payer);
  await payments.pay(payUrl);
  expect((await server.ok('getInvoice', { id: invoice_id }, payer)).status).toBe('open');
  expect(await payer.balance()).toBe(AMOUNT + 10_000);
});

test('a buyer whose transfer comes after the invoice has lapsed is told so', async () => {
  const payer = await newPayer(server);
  const { code } = await payer.start({ invoice_id: (await openInvoice(payer)).id });
  server.advance(OPEN_INVOICE_DAYS * DAY_MS);
  await payments.transfer({ amount: AMOUNT, content: code });

  const { items } = await server.ok('getNotifications', {}, payer);
  expect(items[0].title).toBe('Đơn hàng của bạn chưa được thanh toán');
  expect(await payer.balance()).toBe(AMOUNT);
});

test('in production a provider without settings is off, and so are the simulators', async () => {
  const payer = await newPayer(server);
  const { id } = await payer.start();
  const production = server.variant({ mode: 'production' });

  expect((await production.ok('getPaymentMethods', {}, payer)).items).toEqual([]);
  for (const name of ['momoCheckout', 'createTransferQr']) {
    expect((await production.call(name, { id }, payer)).body.code).toBe('provider_off');
  }
  for (const path of ['/payments/momo/callback', '/payments/sepay/callback', '/dev/pay/bank']) {
    expect((await production.request(path, { method: 'POST' })).status, path).toBe(404);
  }
});

test('bank accounts come from the settings, with the prefix that a bank needs', async () => {
  const account = { bin: '970415', account_number: '123', account_name: 'CONG TY A' };
  const BANK_ACCOUNTS = JSON.stringify([{ ...account, memo_prefix: 'SEVQR' }]);
  const site = server.variant({ payments: readSettings({ BANK_ACCOUNTS }).payments });
  const payer = await newPayer(server);
  const { id, code } = await payer.start();

  const bank = { ...account, id: 1, bank_name: 'VietinBank' };
  expect((await site.ok('getBanks', {}, payer)).items).toEqual([bank]);
  expect(await site.ok('createTransferQr', { id }, payer)).toMatchObject({
    bank,
    memo: `SEVQR ${code}`,
    simulator_url: null,
  });
});

test.each([
  [{ MOMO_PARTNER_CODE: 'A' }, 'MOMO_SECRET_KEY is required with MOMO_PARTNER_CODE'],
  [{ VNPAY_TMN_CODE: 'A', VNPAY_HASH_SECRET: 'B' }, 'VNPAY_PAY_URL is required'],
  ...['MOMO_URL', 'ZALOPAY_URL', 'VNPAY_PAY_URL', 'VNPAY_QUERY_URL', 'PAYOS_URL'].map((name) => [
    { [name]: 'http://pay.example' },
    `${name} must be an https address`,
  ]),
  [{ SEPAY_WEBHOOK_SECRET: 'A' }, 'BANK_ACCOUNTS is required'],
  [{ BANK_ACCOUNTS: 'MB 123' }, 'BANK_ACCOUNTS must be a JSON list'],
  [{ BANK_ACCOUNTS: '[{"bin":"1","account_number":"1","account_name":"A"}]' }, 'unknown bin'],
  [
    { APP_MODE: 'production', ZALOPAY_APP_ID: '1', ZALOPAY_KEY1: 'A', ZALOPAY_KEY2: 'B' },
    'SITE_URL is required',
  ],
])('the settings %j stop the start', (environment, problem) => {
  expect(() => readSettings(environment)).toThrow(problem);
});
