import { DAY_MS, DEFAULT_PLANS, SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { sampleListing } from '../../testing/listings';
import { submitListing } from '../lifecycle';
import { refundUnusedDays } from '.';
import { shopSteps } from './testShop';

const server = await startTestServer();
const { context } = server;
const shop = shopSteps(server);

const [BASIC] = DEFAULT_PLANS;
const PLAN = [{ plan_id: BASIC.id }];
const held = (user) => server.ok('getAllowances', {}, user);

test('a renewal follows the running plan, and moves up if that is refunded', async () => {
  const seller = await shop.seller(500_000);
  const { id } = await shop.buy(seller, PLAN);
  await shop.passDays(20);
  await shop.buy(seller, PLAN);
  expect(await held(seller)).toEqual({ extra_listing: 5, push_up: 30, vip_day: 6 });

  await server.ok('refundInvoice', { id, reason: 'Mua nhầm gói' }, await server.signUpStaff());

  expect(await held(seller)).toEqual({ extra_listing: 5, push_up: 15, vip_day: 3 });
  expect((await server.ok('getMemberships', {}, seller)).items).toMatchObject([
    { ends_at: new Date(context.now() + 30 * DAY_MS).toISOString() },
  ]);
});

test('extra listings show what waited beyond the quota, until the plan ends', async () => {
  const seller = await shop.seller(500_000);
  await shop.buy(seller, PLAN);
  await shop.passDays(20);
  expect((await held(seller)).extra_listing).toBe(5);
  await server.publish(...Array(13).fill({ user_id: seller.id }));
  const post = (title) =>
    submitListing(
      context,
      { ...sampleListing(seller.id, context.now()), title },
      { actorId: seller.id, beyondQuota: true },
    );

  expect((await post('Honda Vision màu đỏ')).state).toBe('active');
  expect((await post('Yamaha Sirius đời cũ')).hidden_reason).toBe('unpaid');
  await shop.passDays(10);

  expect((await server.ok('searchListings', {})).total).toBe(10);
  expect(await held(seller)).toEqual({ extra_listing: 0, push_up: 0, vip_day: 0 });
  await shop.buy({ ...seller, classified_id: undefined }, PLAN);
  expect((await server.ok('searchListings', {})).total).toBe(15);
});

test('VIP days are spent once for a request, and unused ones return after a take-down', async () => {
  const seller = await shop.seller(500_000);
  await shop.buy(seller, PLAN);
  await shop.buy(seller, PLAN);
  const spending = { id: seller.classified_id, days: 4, request_id: crypto.randomUUID() };
  const codeOf = async (changes) =>
    (await server.call('spendVipDays', { ...spending, ...changes }, seller)).body.code;

  const period = await server.ok('spendVipDays', spending, seller);

  expect(period).toMatchObject({ days: 4, status: 'running', source: 'plan' });
  expect(await server.ok('spendVipDays', spending, seller)).toEqual(period);
  expect(await codeOf({ days: 1 })).toBe('request_reused');
  expect(await codeOf({ request_id: crypto.randomUUID() })).toBe('too_few_vip_days');
  expect((await shop.listing(spending.id)).services).toBe(SERVICE.vip2);

  await shop.passDays(0.5);
  await refundUnusedDays(context, spending.id);
  expect((await held(seller)).vip_day).toBe(5);
});

test('an ordered plan keeps its contents when staff change it or take it off sale', async () => {
  const seller = await shop.seller(0);
  const admin = await server.signUpStaff();
  const { id } = await shop.buy(seller, PLAN);

  await server.ok('updatePlan', { ...BASIC, push_ups: 1, is_on_sale: false }, admin);
  await server.ok('createPlan', { ...BASIC, name: 'Gói Tết' }, admin);
  await shop.fund(seller, BASIC.price);
  await server.ok('payInvoice', { id }, seller);

  expect((await held(seller)).push_up).toBe(15);
  expect((await server.ok('getPlans')).items.map(({ name }) => name)).toEqual([
    'Gói Tết',
    'Gói Chuyên nghiệp',
    'Gói Doanh nghiệp',
  ]);
  const empty = { ...BASIC, extra_listings: 0, push_ups: 0, vip_days: 0 };
  expect((await server.call('createPlan', empty, admin)).body.code).toBe('plan_empty');
});
