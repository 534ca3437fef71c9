import { SERVICE } from '@chophien/domain';
import { afterEach, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { CROWD } from '../../testing/database';
import { checkBooks } from '../books';
import { issueCoupon } from '../coupon';
import { periodsOf } from '../promotion';
import { refundUnusedDays } from '.';
import { shopSteps } from './testShop';

const server = await startTestServer();
const { context } = server;
const shop = shopSteps(server);

const atOnce = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const vipFor = ({ classified_id }, days = 1) => ({
  classified_id,
  items: [{ service_id: SERVICE.vip3, days }],
});

afterEach(async () =>
  expect((await checkBooks(context)).rules.flatMap(({ faults }) => faults)).toEqual([]),
);

test(`${CROWD} simultaneous purchases never overdraw`, async () => {
  const seller = await shop.seller(55_000, 20_000);
  const order = await shop.order(seller, vipFor(seller));

  const invoices = await atOnce(CROWD, () =>
    server.ok('buyBasket', { ...order, request_id: crypto.randomUUID() }, seller),
  );

  expect(invoices.filter(({ status }) => status === 'paid')).toHaveLength(7);
  expect(await shop.balances(seller)).toEqual({ main: 5000, promotional: 0 });
  const periods = await periodsOf(context, seller.classified_id);
  expect(new Set(periods.map(({ ends_at }) => +ends_at)).size).toBe(7);
});

test(`${CROWD} copies of one purchase charge once`, async () => {
  const seller = await shop.seller(100_000);
  const order = await shop.order(seller, vipFor(seller));

  const invoices = await atOnce(CROWD, () => server.ok('buyBasket', order, seller));

  expect(new Set(invoices.map(({ id }) => id)).size).toBe(1);
  expect((await shop.balances(seller)).main).toBe(90_000);
});

test('a single-use coupon is spent once', async () => {
  const sellers = [await shop.seller(50_000), await shop.seller(50_000), await shop.seller(50_000)];
  const coupon = { code: 'MOT', name: 'Một lần', kind: 'amount', value: 4000, total_limit: 1 };
  await issueCoupon(context, coupon);

  const answers = await atOnce(12, (index) => {
    const seller = sellers[index % sellers.length];
    const order = { coupon_code: 'MOT', request_id: crypto.randomUUID(), expected_total: 6000 };
    return server.call('buyBasket', { ...vipFor(seller), ...order }, seller);
  });

  expect(answers.map(({ body }) => body.code ?? body.status).sort()).toEqual([
    ...Array(11).fill('coupon_used_up'),
    'paid',
  ]);
});

test('an invoice is paid once, and comes back once', async () => {
  const seller = await shop.seller(0);
  const admin = await server.signUpStaff();
  const { id } = await shop.buy(seller, vipFor(seller, 5).items);
  await shop.fund(seller, 200_000);

  await atOnce(CROWD / 2, () => server.ok('payInvoice', { id }, seller));
  expect((await shop.balances(seller)).main).toBe(150_000);
  await shop.passDays(1);
  await atOnce(10, (index) =>
    index % 2
      ? server.call('refundInvoice', { id, reason: 'Mua nhầm gói' }, admin)
      : refundUnusedDays(context, seller.classified_id),
  );

  const { main, promotional } = await shop.balances(seller);
  expect(main + promotional).toBe(200_000);
});
