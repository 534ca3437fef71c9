import { CATEGORY, DAY_MS, SERVICE, serviceBadges } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { issueCoupon } from '../coupon';
import { startPeriod } from '../promotion';
import { shopSteps } from './testShop';

const server = await startTestServer();
const shop = shopSteps(server);

const days = (service_id, days) => ({ service_id, days });
const found = async (filters = {}) =>
  (await server.ok('searchListings', filters)).items.map(({ id }) => id);
const refusal = async (...call) => (await server.call(...call)).body.code;

async function publishNewer(changes = {}) {
  server.advance(1000);
  return (await server.publish(changes))[0];
}

test('a purchase spends the promotional balance first, and lifts the listing until it ends', async () => {
  const seller = await shop.seller(100_000, 15_000);
  const id = seller.classified_id;
  const before = await shop.listing(id);
  const newer = await publishNewer();

  const invoice = await shop.buy(seller, [days(SERVICE.vip2, 2)]);

  expect(invoice).toMatchObject({
    status: 'paid',
    total: 40_000,
    paid_promotional: 15_000,
    paid_main: 25_000,
    points: 25,
    lines: [{ name: 'VIP 2', vat_percent: 8, vat: 2963 }],
  });
  expect(await shop.balances(seller)).toEqual({ main: 75_000, promotional: 0 });
  expect(await found()).toEqual([id, newer]);
  expect((await shop.listing(id)).pushed_at).toEqual(before.pushed_at);

  await shop.passDays(2 - 1 / 1440);
  expect(await found()).toEqual([id, newer]);
  await shop.passDays(1 / 1440);
  expect(await found()).toEqual([newer, id]);
  expect((await server.ok('getNotifications', {}, seller)).items).toMatchObject([
    { title: 'Dịch vụ VIP 2 đã kết thúc' },
  ]);
});

test('buying again extends, past the term, and a late job leaves flags without a period alone', async () => {
  const seller = await shop.seller(1_000_000, 0, { services: SERVICE.featured });
  const id = seller.classified_id;
  const start = server.context.now();

  await shop.buy(seller, [days(SERVICE.vip3, 30)]);
  await shop.buy(seller, [days(SERVICE.vip3, 10)]);

  const end = new Date(start + 40 * DAY_MS);
  expect((await server.ok('getServiceHistory', { id }, seller)).items).toMatchObject([
    { status: 'waiting', ends_at: end.toISOString() },
    { status: 'running' },
  ]);
  expect((await shop.listing(id)).expires_at).toEqual(end);
  await shop.passDays(20);
  await shop.passDays(15);
  expect((await shop.listing(id)).services).toBe(SERVICE.featured | SERVICE.vip3);
  await shop.passDays(200);
  expect((await shop.listing(id)).services).toBe(SERVICE.featured);
});

test('bought days start at once, and free days that waited for later make room', async () => {
  const seller = await shop.seller(1_000_000);
  const listingId = seller.classified_id;
  const inDays = (count) => new Date(server.context.now() + count * DAY_MS);
  const free = { listingId, serviceId: SERVICE.vip3, days: 5, notBefore: inDays(10) };
  await startPeriod(server.context, free);

  await shop.buy(seller, [days(SERVICE.vip3, 30)]);

  expect(await shop.listing(listingId)).toMatchObject({
    services: SERVICE.vip3,
    expires_at: inDays(35),
  });
  const { services } = await server.ok('getListingServices', { id: listingId }, seller);
  expect(services[0].ends_at).toBe(inDays(35).toISOString());
});

test('a category’s services are its root’s, also with a trailing slash', async () => {
  const { token } = await server.signUp();
  const response = await server.request(
    `/api/listing/v1/services/settings/${CATEGORY.jobDescription}/`,
    {
      headers: { Authorization: `Bearer ${token}` },
    },
  );
  expect((await response.json()).items.map(({ price }) => price)).toEqual([15_000, 50_000, 5000]);
});

test('top jobs come before urgent ones, and those before the rest', async () => {
  const job = { category_id: CATEGORY.job, subcategory_id: CATEGORY.jobDescription };
  const seller = await shop.seller(500_000, 0, job);
  const urgent = await publishNewer({ ...job, user_id: seller.id });
  const plain = await publishNewer(job);

  await shop.buy(seller, [days(SERVICE.jobTop, 1), days(SERVICE.jobUrgent, 1)]);
  await shop.buy({ ...seller, classified_id: urgent }, [days(SERVICE.jobUrgent, 1)]);

  expect(await found()).toEqual([seller.classified_id, urgent, plain]);
  const { items } = await server.ok('getSpecialListings');
  expect(items.map(({ services }) => serviceBadges(services).map(({ label }) => label))).toEqual([
    ['Hàng đầu', 'Tuyển gấp'],
  ]);
  const vip = { classified_id: urgent, items: [days(SERVICE.vipS, 1)] };
  expect(await refusal('quoteBasket', vip, seller)).toBe('service_not_offered');
});

test('a repeat answers the first invoice, and its key buys nothing else', async () => {
  const seller = await shop.seller(100_000);
  const items = [days(SERVICE.vip3, 1), { service_id: SERVICE.pushUp, count: 2 }];
  const order = await shop.order(seller, { classified_id: seller.classified_id, items });
  const first = await server.ok('buyBasket', order, seller);

  expect(await server.ok('buyBasket', { ...order, items: items.toReversed() }, seller)).toEqual(
    first,
  );
  const other = { ...order, items: [days(SERVICE.vip2, 1)] };
  expect(await refusal('buyBasket', other, seller)).toBe('request_reused');
  expect((await shop.balances(seller)).main).toBe(80_000);
  expect((await server.ok('getAllowances', {}, seller)).push_up).toBe(2);
});

test('a price that changed since the quote is told before anything is charged', async () => {
  const seller = await shop.seller(100_000);
  const order = { count: 2, request_id: crypto.randomUUID(), expected_total: 10_000 };
  await server.ok(
    'setServicePrice',
    { id: SERVICE.pushUp, price: 6000 },
    await server.signUpStaff(),
  );

  const { body } = await server.call('buyPushUps', order, seller);

  expect(body).toMatchObject({
    code: 'price_changed',
    message: expect.stringContaining('12.000 đ'),
  });
  expect((await server.ok('getInvoices', {}, seller)).total).toBe(0);
});

test('the rank comes off first, and a coupon only off its own services', async () => {
  const seller = await shop.seller(600_000);
  await shop.buy(seller, [days(SERVICE.featured, 5)]);
  const half = { code: 'NUA', name: 'Nửa giá', kind: 'percent', value: 50 };
  await issueCoupon(server.context, { ...half, service_ids: [SERVICE.vip3] });
  const items = [days(SERVICE.vip3, 10), { plan_id: 1 }];

  const basket = { classified_id: seller.classified_id, items, coupon_code: ' nua ' };

  expect(await server.ok('quoteBasket', basket, seller)).toMatchObject({
    rank_percent: 2,
    lines: [{ total: 49_000 }, { total: 195_020 }],
    shortfall: 144_020,
  });
});

test.each([
  [[days(SERVICE.vip3, 91)], 'từ 1 đến 90'],
  [[days(SERVICE.vip3, 1), days(SERVICE.vip3, 2)], 'chỉ được chọn một lần'],
  [[days(SERVICE.pushUp, 1)], 'không được bán'],
  [[days(SERVICE.buyCandidate, 1)], 'không được bán'],
  [[{ plan_id: 77 }], 'không được bán'],
  [[days(SERVICE.vip3, 1)], 'cần gắn với một tin đăng'],
])('the basket %j is refused with its cause', async (items, cause) => {
  const { status, body } = await server.call('quoteBasket', { items }, await server.signUp());
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(cause)]);
});

test.each(['hidden', 'expired'])(
  'a listing that is %s beyond the quota is live while paid for',
  async (how) => {
    const seller = await shop.seller(500_000);
    const id = seller.classified_id;
    if (how === 'hidden') await server.ok('hideListing', { id }, seller);
    server.advance(20 * DAY_MS);
    await server.publish(...Array(10).fill({ user_id: seller.id }));
    await server.ok('getSelf', {}, seller);
    server.advance(11 * DAY_MS);
    const { pushed_at } = await shop.listing(id);

    const offer = await server.ok('getListingServices', { id }, seller);
    expect(offer.required_service_id).toBe(SERVICE.ordinary);
    const short = { classified_id: id, items: [days(SERVICE.ordinary, 1), days(SERVICE.vip3, 3)] };
    expect(await refusal('quoteBasket', short, seller)).toBe('listing_needs_cover');

    await shop.buy(seller, [days(SERVICE.ordinary, 3)]);
    expect(await found()).toContain(id);
    expect((await shop.listing(id)).pushed_at).toEqual(pushed_at);
    await shop.passDays(3);
    expect(await found()).toHaveLength(10);
    expect(await found()).not.toContain(id);
  },
);
