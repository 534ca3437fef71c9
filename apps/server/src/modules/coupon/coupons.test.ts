import { DAY_MS, HOUR_MS, SERVICE } from '@chophien/domain';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { addUsers } from '../../testing/money';
import { issueCoupon, priceCoupon, redeemCoupon, releaseCoupon } from '.';

const server = await startTestServer();
const { context } = server;

const LINES = [
  { service_id: SERVICE.vip1, amount: 280_000 },
  { service_id: SERVICE.pushUp, amount: 50_000 },
];

const CAMPAIGN = {
  ...{ code: 'tết-2026', name: 'Lì xì Tết', kind: 'percent', value: 10, max_discount: null },
  ...{ min_total: 0, service_ids: [], total_limit: null, per_user_limit: null },
  ...{ first_day: null, last_day: null, is_listed: true, is_active: true },
};

const issue = (changes = {}) =>
  issueCoupon(context, { code: 'TET2026', name: 'Tết', kind: 'percent', value: 10, ...changes });

const outcome = (code = 'TET2026', userId = 1) =>
  priceCoupon(context, { userId, code, lines: LINES }).then(
    ({ discount }) => discount,
    (error) => error.failure.code,
  );

describe('a coupon', () => {
  it('is found however its code is typed', async () => {
    await issue();
    for (const typed of [
      'tet2026',
      ' Tết 2026 ',
      'TET-2026',
      'ＴＥＴ２０２６',
      'tết2026'.normalize('NFD'),
    ]) {
      expect(await outcome(typed)).toBe(33_000);
    }
    expect(await outcome('TET2025')).toBe('coupon_unknown');
  });

  it.each([
    [{ service_ids: [SERVICE.vip1] }, 28_000],
    [{ max_discount: 20_000 }, 20_000],
    [{ user_id: 2 }, 'coupon_unknown'],
    [{ is_active: false }, 'coupon_stopped'],
    [{ service_ids: [SERVICE.vipS] }, 'coupon_wrong_service'],
    [{ service_ids: [SERVICE.vip1], min_total: 300_000 }, 'coupon_below_minimum'],
  ])('with %o gives %s', async (changes, expected) => {
    await addUsers(context, 2);
    await issue(changes);
    expect(await outcome()).toBe(expected);
  });

  it('keeps to both limits, and gets a released use back', async () => {
    await addUsers(context, 3);
    const { id: couponId } = await issue({ total_limit: 2, per_user_limit: 1 });
    const redeem = (userId: number, invoiceId: number) =>
      redeemCoupon(context, { couponId, userId, invoiceId });

    await redeem(1, 11);
    await redeem(1, 11);
    await expect(redeem(1, 12)).rejects.toMatchObject({ failure: { code: 'coupon_already_used' } });
    await redeem(2, 13);
    expect(await outcome('TET2026', 3)).toBe('coupon_used_up');

    await releaseCoupon(context, 11);
    await releaseCoupon(context, 11);
    await redeem(3, 14);
    expect(await outcome()).toBe('coupon_used_up');
  });
});

describe('own coupons', () => {
  it('are the listed and the personal ones, by status, and the best fit first', async () => {
    const user = await server.signUp();
    const [stranger] = await addUsers(context, 1);
    const own = { user_id: user.id, total_limit: 1 };
    await issue({ code: 'LISTED', is_listed: true });
    await issue({ code: 'SECRET' });
    await issue({ code: 'THEIRS', user_id: stranger });
    await issue({ code: 'LATER', is_listed: true, starts_at: new Date(context.now() + 1) });
    await issue({ code: 'MINE', ...own, value: 50 });
    await issue({ code: 'BIG', ...own, min_total: 1_000_000 });
    await issue({ code: 'OLD', ...own, expires_at: new Date(context.now() - 1) });
    const { id } = await issue({ code: 'SPENT', ...own });
    await redeemCoupon(context, { couponId: id, userId: user.id, invoiceId: 1 });

    const codes = ({ items }: { items: { code: string }[] }) => items.map(({ code }) => code);
    const withStatus = async (status: string) =>
      codes(await server.ok('getMyCoupons', { status }, user));
    expect(await withStatus('usable')).toEqual(['BIG', 'MINE', 'LISTED']);
    expect(await withStatus('used')).toEqual(['SPENT']);
    expect(await withStatus('expired')).toEqual(['OLD']);
    expect(await server.ok('getMyCouponTotal', {}, user)).toEqual({
      total: 3,
      used: 1,
      expired: 1,
    });
    expect(codes(await server.ok('getFittingCoupons', { lines: LINES }, user))).toEqual([
      'MINE',
      'LISTED',
    ]);
  });
});

describe('a campaign', () => {
  it('runs from the first to the last moment of its days in Vietnam', async () => {
    const admin = await server.signUpStaff();
    const days = { first_day: '2026-03-03', last_day: '2026-03-03' };
    const created = await server.ok('createCampaign', { ...CAMPAIGN, ...days }, admin);
    expect(created).toMatchObject({ code: 'TET2026', used: 0, ...days });

    const outcomes = [];
    for (const wait of [14 * HOUR_MS - 1, 1, DAY_MS - 1, 1]) {
      server.advance(wait);
      outcomes.push(await outcome());
    }
    expect(outcomes).toEqual(['coupon_not_started', 33_000, 33_000, 'coupon_expired']);
  });

  it('is found, changed and stopped, and refuses what makes no sense', async () => {
    const admin = await server.signUpStaff();
    const { id } = await server.ok('createCampaign', CAMPAIGN, admin);
    for (const invoiceId of [1, 2]) {
      await redeemCoupon(context, { couponId: id, userId: admin.id, invoiceId });
    }
    const refused = async (name: 'createCampaign' | 'updateCampaign', changes = {}) =>
      Object.keys((await server.call(name, { ...CAMPAIGN, id, ...changes }, admin)).body.fields);

    expect(await refused('createCampaign')).toEqual(['code']);
    expect(await refused('createCampaign', { last_day: '2026-03-01' })).toEqual(['last_day']);
    expect(await refused('updateCampaign', { value: 101 })).toEqual(['value']);
    expect(await refused('updateCampaign', { total_limit: 1 })).toEqual(['total_limit']);

    const totals = [];
    for (const q of ['tet 20', 'lì XÌ', '%']) {
      totals.push((await server.ok('getCampaigns', { q }, admin)).total);
    }
    expect(totals).toEqual([1, 1, 0]);

    await server.ok('updateCampaign', { ...CAMPAIGN, id, is_active: false }, admin);
    expect(await outcome()).toBe('coupon_stopped');
  });
});
