import { DAY_MS, SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { issueCoupon } from '../coupon';
import { payOpenInvoice } from '.';
import { shopSteps } from './testShop';

const server = await startTestServer();
const { context } = server;
const shop = shopSteps(server);

const VIP = [{ service_id: SERVICE.vip1, days: 2 }];
const COUPON = { code: 'GIAM', name: 'Giảm', kind: 'amount', value: 10_000 };

test('an open invoice starts nothing until paid, at its own price and the VAT of that day', async () => {
  const seller = await shop.seller(30_000);
  const admin = await server.signUpStaff();
  await issueCoupon(context, { ...COUPON, expires_at: new Date(context.now() + 1000) });
  const { id, status } = await shop.buy(seller, VIP, { coupon_code: 'GIAM' });

  expect(status).toBe('open');
  expect((await shop.listing(seller.classified_id)).services).toBe(0);
  expect((await server.call('payInvoice', { id }, seller)).body.message).toContain('40.000 đ');

  await server.ok('setServicePrice', { id: SERVICE.vip1, price: 90_000 }, admin);
  await server.ok('setVatRate', { starts_on: '2026-03-03', percent: 5 }, admin);
  server.advance(2 * DAY_MS);
  await shop.fund(seller, 50_000);
  const paid = await server.ok('payInvoice', { id }, seller);

  expect(paid).toMatchObject({
    status: 'paid',
    total: 70_000,
    vat: 3333,
    lines: [{ vat_percent: 5, starts_at: new Date(context.now()).toISOString() }],
  });
  expect(await server.ok('payInvoice', { id }, seller)).toEqual(paid);
  expect((await shop.balances(seller)).main).toBe(10_000);
  expect((await server.call('cancelInvoice', { id }, seller)).body.code).toBe('invoice_not_open');
});

test.each([
  ['lapsed', 'invoice_not_open', 'expired', () => server.advance(3 * DAY_MS)],
  [
    'was cancelled',
    'invoice_not_open',
    'cancelled',
    (id, seller) => server.ok('cancelInvoice', { id }, seller),
  ],
  [
    'has a hidden listing',
    'listing_not_live',
    'open',
    (_, seller) => server.ok('hideListing', { id: seller.classified_id }, seller),
  ],
  [
    'lost its coupon to another',
    'coupon_used_up',
    'open',
    (_, seller) =>
      shop.buy(seller, [{ service_id: SERVICE.pushUp, count: 2 }], { coupon_code: 'GIAM' }),
  ],
])('one that %s is not paid, and the top-up around it stays', async (_, code, status, spoil) => {
  const seller = await shop.seller(0);
  await issueCoupon(context, { ...COUPON, total_limit: 1 });
  const { id } = await shop.buy(seller, VIP, { coupon_code: 'GIAM' });
  await spoil(id, seller);

  const outcome = await context.transaction(async () => {
    await shop.fund(seller, 70_000);
    return payOpenInvoice(context, id);
  });

  expect(outcome).toBe(code);
  expect((await shop.balances(seller)).main).toBe(70_000);
  expect((await server.ok('getInvoice', { id }, seller)).status).toBe(status);
});

test('lists, sums and counts follow the status and the days in Vietnam', async () => {
  const seller = await shop.seller(80_000);
  const admin = await server.signUpStaff();
  const paid = await shop.buy(seller, VIP);
  await shop.buy(seller, VIP);
  // 00:30 on 6 March in Vietnam, and still the 5th in UTC.
  server.advance(Date.parse('2026-03-05T17:30:00Z') - context.now());
  const open = await shop.buy(seller, VIP);
  const ids = async (name, input, user) =>
    (await server.ok(name, input, user)).items.map(({ id }) => id);

  expect(await ids('getInvoices', { from: '2026-03-06' }, seller)).toEqual([open.id]);
  expect(await ids('getInvoices', { to: '2026-03-05', status: 'paid' }, seller)).toEqual([paid.id]);
  expect(await ids('getInvoices', {}, admin)).toEqual([]);
  expect(await server.ok('getInvoiceTotals', {}, seller)).toEqual({
    total: 3,
    amount: 80_000,
    open_amount: 80_000,
    refunded: 0,
  });
  const { items } = await server.ok('getInvoiceStatusCounts', {}, seller);
  expect(items.filter(({ total }) => total === 1).map(({ status }) => status)).toEqual([
    'open',
    'paid',
    'expired',
  ]);
  for (const q of [paid.number, ` hđ ${paid.id} `, `#${paid.id}`]) {
    expect(await ids('getAllInvoices', { q }, admin)).toEqual([paid.id]);
  }
  expect(await ids('getAllInvoices', { q: `+84 ${seller.phone.slice(1)}` }, admin)).toHaveLength(3);
  expect(await ids('getAllInvoices', { q: '9'.repeat(30) }, admin)).toEqual([]);
});

test('only VAT rates that have not begun can be removed, and none is set in the past', async () => {
  const admin = await server.signUpStaff();
  const codeOf = async (name, input) => (await server.call(name, input, admin)).body.code;

  expect(await codeOf('setVatRate', { starts_on: '2026-03-01', percent: 5 })).toBe('vat_day_past');
  expect(await codeOf('removeVatRate', { starts_on: '2025-07-01' })).toBe('vat_day_past');
  await server.ok('removeVatRate', { starts_on: '2027-01-01' }, admin);
  expect((await server.ok('getVatRates', {}, admin)).items).toEqual([
    { starts_on: '2025-07-01', percent: 8 },
  ]);
});
