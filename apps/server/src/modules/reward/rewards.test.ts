import { DAY_MS, HOUR_MS, SERVICE, USER_TYPE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { users } from '../account';
import { mainOf, moveMoney, promotionalOf, SYSTEM } from '../wallet';

// The clock starts on 2 March at 10:00 in Vietnam.
const server = await startTestServer();

async function seller({ promotional = 0 } = {}) {
  const user = await server.signUp();
  const [id] = await server.publish({ user_id: user.id });
  const entries = [
    { account: mainOf(user.id), amount: 5_000_000 },
    { account: promotionalOf(user.id), amount: promotional },
    { account: SYSTEM.promotion, amount: -5_000_000 - promotional },
  ];
  await moveMoney(server.context, { key: 'test', type: 'bonus', description: 'Thử', entries });

  const rewards = async () => (await server.ok('getFreeServices', {}, user)).rewards;
  return {
    user,
    id,
    rewards,
    async buy(service_id, days) {
      const basket = { classified_id: id, items: [{ service_id, days }] };
      const { total } = await server.ok('quoteBasket', basket, user);
      const purchase = { ...basket, request_id: crypto.randomUUID(), expected_total: total };
      return server.ok('buyBasket', purchase, user);
    },
    async claim({ id: reward_id }) {
      const claim = { kind: 'reward', classified_id: id, reward_id };
      return (await server.call('claimFreeService', claim, user)).body.code ?? 'claimed';
    },
    lastPeriod: async () => (await server.ok('getServiceHistory', { id }, user)).items[0],
  };
}

test('each service earns its own reward, and VIP 3 earns none', async () => {
  const { buy, rewards } = await seller();
  for (const id of [16, 8, 4, 2, 1]) await buy(id, 1);
  expect((await rewards()).map((each) => [each.paid_service_id, each.service_id])).toEqual([
    [SERVICE.featured, SERVICE.vip1],
    [SERVICE.vipS, SERVICE.vip2],
    [SERVICE.vip1, SERVICE.vip3],
    [SERVICE.vip2, SERVICE.vip3],
  ]);
});

test('days paid from the main balance are given afterwards, once, and earn nothing', async () => {
  const { id, buy, rewards, claim } = await seller({ promotional: 80_000 });
  await buy(SERVICE.vipS, 3);
  const [reward] = await rewards();
  expect(reward).toMatchObject({ days: 2, status: 'upcoming', has_reward_loyalty: true });
  expect(await claim(reward)).toBe('reward_too_early');

  server.advance(3 * DAY_MS);
  expect([await claim(reward), await claim(reward)]).toEqual(['claimed', 'already_claimed']);
  expect((await server.ok('getListing', { id })).services).toBe(SERVICE.vip2);
  server.advance(2 * DAY_MS);
  expect(await rewards()).toEqual([]);
});

test('free days wait for a higher tier to end, and the term lasts until they do', async () => {
  const { id, buy, rewards, claim, lastPeriod } = await seller();
  await buy(SERVICE.vip2, 2);
  await buy(SERVICE.vipS, 30);
  server.advance(2 * DAY_MS);
  await claim((await rewards())[0]);

  const ends_at = '2026-04-03T03:00:00.000Z';
  expect(await lastPeriod()).toMatchObject({ source: 'reward', status: 'waiting', ends_at });
  expect((await server.ok('getListing', { id })).expires_at).toBe(ends_at);
});

test('a reward is kept while its listing is not live', async () => {
  const { user, id, buy, rewards, claim } = await seller();
  await buy(SERVICE.vip2, 1);
  server.advance(DAY_MS);
  await server.ok('hideListing', { id }, user);
  const [reward] = await rewards();
  expect(await claim(reward)).toBe('listing_not_live');
  await server.ok('showListing', { id }, user);
  expect(await claim(reward)).toBe('claimed');
});

test('any review but type 1 withholds, and the seller is told why', async () => {
  const { user, id, buy, rewards, claim } = await seller();
  const staff = await server.signUpStaff();
  const listed = (status) => server.ok('getLoyaltyReviews', { status }, staff);
  await buy(SERVICE.vip1, 2);
  await buy(SERVICE.vip1, 3);
  server.advance(2 * DAY_MS);
  expect(await listed('unreviewed')).toMatchObject({ total: 1, items: [{ unclaimed_days: 5 }] });

  await server.ok('saveLoyaltyReview', { id, review_type_id: 3 }, staff);
  const [reward] = await rewards();
  expect([reward.status, await claim(reward)]).toEqual(['withheld', 'reward_withheld']);
  expect((await server.ok('getNotifications', {}, user)).items[0].body).toContain('tin trùng lặp');
  expect([(await listed('unreviewed')).total, (await listed('withheld')).total]).toEqual([0, 1]);

  await server.ok('saveLoyaltyReview', { id, review_type_id: 1 }, staff);
  expect(await claim(reward)).toBe('claimed');
  expect((await listed('granted')).items).toMatchObject([{ unclaimed_days: 3, claimed_days: 2 }]);
});

test('a refund takes back rewards, claimed or not', async () => {
  const { buy, rewards, claim, lastPeriod } = await seller();
  const staff = await server.signUpStaff();
  const invoices = [await buy(SERVICE.vip2, 1), await buy(SERVICE.featured, 1)];
  server.advance(DAY_MS);
  await claim((await rewards())[0]);

  for (const { id } of invoices) {
    await server.ok('refundInvoice', { id, reason: 'Khách mua nhầm gói' }, staff);
  }
  expect(await rewards()).toEqual([]);
  expect(await lastPeriod()).toMatchObject({ source: 'reward', status: 'stopped' });
});

test('a rank above Thường gives a push-up in each of Vietnam’s months', async () => {
  const user = await server.signUp();
  const claim = async () =>
    (await server.call('claimFreeService', { kind: 'monthly_push_ups' }, user)).body.code;
  expect(await claim()).toBe('not_earned');

  await server.context.db().update(users).set({ user_type_id: USER_TYPE.gold });
  expect(await claim()).toBeUndefined();
  server.advance(29 * DAY_MS + 14 * HOUR_MS - 1);
  expect(await claim()).toBe('already_claimed');
  server.advance(1);
  expect(await claim()).toBeUndefined();
  expect((await server.ok('getAllowances', {}, user)).push_up).toBe(2);
});
