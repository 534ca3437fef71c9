import { SERVICE } from '@chophien/domain';
import { afterEach, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { checkBooks } from '../books';
import { periodsOf, startPeriod } from '../promotion';
import { refundUnusedDays } from '.';
import { shopSteps } from './testShop';

const server = await startTestServer();
const { context } = server;
const shop = shopSteps(server);

const reason = 'Khách mua nhầm';
const vip = (days) => [{ service_id: SERVICE.vipS, days }];
const rankPercentOf = async (user) =>
  (await server.ok('quoteBasket', { items: [{ plan_id: 1 }] }, user)).rank_percent;

afterEach(async () =>
  expect((await checkBooks(context)).rules.flatMap(({ faults }) => faults)).toEqual([]),
);

test('a refund returns each balance, and takes back the service, packs, points, rank and reward', async () => {
  const seller = await shop.seller(900_000, 50_000);
  const admin = await server.signUpStaff();
  const listingId = seller.classified_id;
  const { id } = await shop.buy(seller, [...vip(10), { service_id: SERVICE.pushUp, count: 4 }]);
  await startPeriod(context, { listingId, serviceId: SERVICE.vip2, days: 9, invoiceId: id });
  expect(await rankPercentOf(seller)).toBe(2);
  expect((await periodsOf(context, listingId)).at(-1).main_days).toBe(9);

  const refunded = await server.ok('refundInvoice', { id, reason }, admin);

  expect(refunded).toMatchObject({ status: 'refunded', refunded: 820_000, points: 0 });
  expect(await shop.balances(seller)).toEqual({ main: 900_000, promotional: 50_000 });
  expect((await shop.listing(listingId)).services).toBe(0);
  expect((await server.ok('getAllowances', {}, seller)).push_up).toBe(0);
  expect(await rankPercentOf(seller)).toBe(0);
  expect((await periodsOf(context, listingId)).at(-1).main_days).toBe(0);
  const again = await server.call('refundInvoice', { id, reason }, admin);
  expect(again.body.code).toBe('invoice_not_refundable');
});

test('days that waited behind a refunded purchase start at once', async () => {
  const seller = await shop.seller(900_000);
  const { id } = await shop.buy(seller, vip(5));
  await shop.buy(seller, vip(2));
  await shop.passDays(1);

  await server.ok('refundInvoice', { id, reason }, await server.signUpStaff());

  await shop.passDays(1.9);
  expect((await shop.listing(seller.classified_id)).services).toBe(SERVICE.vipS);
  await shop.passDays(0.1);
  expect((await shop.listing(seller.classified_id)).services).toBe(0);
});

test('a take-down returns unused days once, and a later refund only the rest', async () => {
  const seller = await shop.seller(400_000);
  const admin = await server.signUpStaff();
  const { id } = await shop.buy(seller, vip(5));
  await shop.passDays(1.5);

  await refundUnusedDays(context, seller.classified_id);
  await refundUnusedDays(context, seller.classified_id);

  expect(await shop.balances(seller)).toEqual({ main: 0, promotional: 240_000 });
  expect(await server.ok('getInvoice', { id }, seller)).toMatchObject({
    status: 'paid',
    points: 160,
    refunds: [{ to_promotional: 240_000 }],
  });
  const revenue = await server.ok('getRevenue', {}, admin);
  expect(revenue).toMatchObject({ sales: 400_000, refunded: 240_000, vat: 11_852, net: 148_148 });
  expect(revenue.points.slice(-2)).toEqual([
    { date: '2026-03-02', sales: 400_000, refunded: 0 },
    { date: '2026-03-03', sales: 0, refunded: 240_000 },
  ]);

  await server.ok('refundInvoice', { id, reason }, admin);
  expect(await shop.balances(seller)).toEqual({ main: 160_000, promotional: 240_000 });
  const year = await server.ok('getRevenue', { span: '12m' }, admin);
  expect(year).toMatchObject({ vat: 0, net: 0, services: [{ name: 'VIP S' }] });
  expect(year.points.map(({ date }) => date).filter((_, index) => index % 11 === 0)).toEqual([
    '2025-04',
    '2026-03',
  ]);
});
