import { randomUUID } from 'node:crypto';
import { DAY_MS, USER_TYPE } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { addUsers } from '../../testing/money';
import { startSession, users } from '../account';
import { allowancesOf } from '../promotion';
import { discountPercentOf, earnFromSpend, takeBackSpend } from '.';
import { lowerLapsedRanks } from './jobs';
import { pointsOf } from './points';

const server = await startTestServer();
const { context } = server;

const earn = (invoiceId: number, main: number, userId = 1) =>
  earnFromSpend(context, { userId, invoiceId, main });

const exchange = (user: { token: string }, gift_id: string, request_id: string = randomUUID()) =>
  server.call('exchangePoints', { gift_id, request_id }, user);

describe('spend', () => {
  it('earns once for an invoice, and raises the rank at its threshold', async () => {
    const user = await server.signUp();
    expect(await earn(1, 499_999)).toBe(499);
    await earn(1, 499_999);
    expect(await discountPercentOf(context, user.id)).toBe(0);

    await earn(2, 1);
    expect(await server.ok('getLoyalty', {}, user)).toEqual({
      user_type_id: USER_TYPE.bronze,
      points: 499,
      spend: 500_000,
      lapsing_spend: 0,
    });
    expect(await discountPercentOf(context, user.id)).toBe(2);
    const { items } = await server.ok('getNotifications', {}, user);
    expect(items).toMatchObject([{ title: 'Bạn đã lên hạng Đồng' }]);
  });

  it('is taken back in parts, with the rank, and never beyond what was earned', async () => {
    await addUsers(context, 1);
    await earn(1, 500_700);
    const taken = [];
    for (const main of [600, 600, 9_000_000, 1000]) {
      taken.push(await takeBackSpend(context, { invoiceId: 1, main }));
    }
    expect(taken).toEqual([0, 1, 499, 0]);
    expect([await pointsOf(context, 1), await discountPercentOf(context, 1)]).toEqual([0, 0]);
  });

  it('stops counting after twelve months, with a warning first; points stay', async () => {
    const { id } = await server.signUp();
    await earn(1, 9_000_000);
    server.advance(100 * DAY_MS);
    await earn(2, 1_000_000);

    server.advance(265 * DAY_MS - 1);
    await lowerLapsedRanks(context);
    expect(await server.ok('getLoyalty', {}, { token: await startSession(context, id) })).toEqual({
      user_type_id: USER_TYPE.gold,
      points: 10_000,
      spend: 10_000_000,
      lapsing_spend: 9_000_000,
    });

    server.advance(1);
    await lowerLapsedRanks(context);
    expect(await discountPercentOf(context, id)).toBe(2);

    server.advance(900 * DAY_MS);
    await lowerLapsedRanks(context);
    expect([await discountPercentOf(context, id), await pointsOf(context, id)]).toEqual([
      0, 10_000,
    ]);
  });

  it('never changes the type of an agent', async () => {
    await addUsers(context, 1);
    await context.db().update(users).set({ user_type_id: USER_TYPE.agent });
    await earn(1, 2_000_000);
    await takeBackSpend(context, { invoiceId: 1, main: 1000 });
    server.advance(400 * DAY_MS);
    await lowerLapsedRanks(context);

    expect(await context.db().$count(users, eq(users.user_type_id, USER_TYPE.agent))).toBe(1);
    expect([await discountPercentOf(context, 1), await pointsOf(context, 1)]).toEqual([0, 1999]);
  });
});

describe('an exchange', () => {
  it('gives its gift once for a request', async () => {
    const user = await server.signUp();
    await earn(1, 700_000);
    const [first, second] = [randomUUID(), randomUUID()];

    const { body } = await exchange(user, 'coupon-10000', first);
    expect((await exchange(user, 'coupon-10000', first.toUpperCase())).body).toEqual(body);
    expect((await exchange(user, 'push-up-1', first)).body.code).toBe('request_reused');
    expect((await server.ok('getMyCoupons', {}, user)).items).toMatchObject([
      {
        code: body.coupon_code,
        value: 10_000,
        uses_left: 1,
        expires_at: '2026-05-01T16:59:59.999Z',
      },
    ]);

    await exchange(user, 'push-up-5', second);
    expect((await exchange(user, 'push-up-5', second)).body).toEqual({
      points: 50,
      coupon_code: null,
    });
    expect((await allowancesOf(context, user.id)).push_up).toBe(5);
    expect((await exchange(user, 'push-up-1')).body.message).toContain('thiếu 50 điểm');
    expect((await exchange(user, 'nothing')).body.code).toBe('gift_unknown');
  });

  it('leaves a debt when the purchase is refunded, which later points pay off', async () => {
    const user = await server.signUp();
    await earn(1, 450_000);
    await exchange(user, 'push-up-5');
    await takeBackSpend(context, { invoiceId: 1, main: 450_000 });
    await earn(2, 500_000);

    expect((await exchange(user, 'push-up-1')).body.code).toBe('insufficient_points');
    expect((await allowancesOf(context, user.id)).push_up).toBe(5);
    expect((await server.ok('getPointHistory', {}, user)).items).toMatchObject([
      { kind: 'earned', points: 500, balance_after: 50, url: '/dashboard/invoices?id=2' },
      { kind: 'taken_back', points: -450, balance_after: -450 },
      { kind: 'exchanged', points: -450, balance_after: 0, description: '5 lượt đẩy tin' },
      { kind: 'earned', points: 450, balance_after: 450 },
    ]);
    expect((await server.ok('getPointHistory', { kind: 'earned' }, user)).total).toBe(2);
  });
});
