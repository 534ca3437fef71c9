import { DAY_MS, HOUR_MS, MINUTE_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { grantAllowance } from '../promotion';
import { runPushSchedules } from './runSchedules';

// The clock starts on a Monday at 10:00 in Vietnam.
const server = await startTestServer();

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

async function seller(pushUps) {
  const user = await server.signUp();
  const [id, other] = await server.publish({ user_id: user.id }, { user_id: user.id });
  const give = (count) =>
    grantAllowance(server.context, {
      userId: user.id,
      kind: 'push_up',
      count,
      key: crypto.randomUUID(),
    });
  if (pushUps) await give(pushUps);

  return {
    id,
    other,
    give,
    ok: (name, input) => server.ok(name, { id, ...input }, user),
    refusal: async (name, input) => (await server.call(name, { id, ...input }, user)).body.code,
    left: async () => (await server.ok('getPushStatus', { id }, user)).push_ups_left,
    outcomes: async () =>
      (await server.ok('getPushHistory', { id }, user)).items.map(({ outcome }) => outcome),
  };
}

const firstResult = async () => (await server.ok('searchListings', {})).items[0].id;
const fresh = () => ({ request_id: crypto.randomUUID() });

async function runAfter(ms) {
  server.advance(ms);
  await runPushSchedules(server.context);
}

test('a push-up moves the listing to the top, and a repeat or a slip costs nothing', async () => {
  const { id, other, ok, refusal, left, outcomes } = await seller(2);
  expect(await firstResult()).toBe(other);
  server.advance(HOUR_MS);

  const request = fresh();
  expect((await ok('pushUpNow', request)).push_ups_left).toBe(1);
  expect(await firstResult()).toBe(id);
  await ok('pushUpNow', request);
  expect(await refusal('pushUpNow', fresh())).toBe('just_pushed');
  expect(await refusal('pushUpNow', { ...request, id: other })).toBe('request_reused');
  expect([await left(), await outcomes()]).toEqual([1, ['pushed']]);
});

test('it is refused without push-ups, and on a listing that is not live', async () => {
  const { give, refusal, left } = await seller(0);
  expect(await refusal('pushUpNow', fresh())).toBe('no_push_ups');
  server.advance(29 * DAY_MS);
  await give(1);
  expect(await left()).toBe(1);
  server.advance(DAY_MS);
  expect(await refusal('pushUpNow', fresh())).toBe('not_live');
  expect(await left()).toBe(1);
});

test('a schedule pushes at its hours in Vietnam, once each, until it is switched off', async () => {
  const { id, ok, refusal, left } = await seller(5);
  expect(await refusal('switchPushSchedule', { enabled: true })).toBe('no_push_schedule');
  const { schedule } = await ok('savePushSchedule', { days: [1], hours: [12, 11, 11, 13] });
  expect(schedule).toEqual({ days: [1], hours: [11, 12, 13], next_at: '2026-03-02T04:00:00.000Z' });

  await runAfter(HOUR_MS - 1);
  expect(await left()).toBe(5);
  await runAfter(1);
  await runAfter(10 * MINUTE_MS);
  expect([await left(), await firstResult()]).toEqual([4, id]);

  await ok('switchPushSchedule', { enabled: false });
  await runAfter(HOUR_MS);
  expect(await left()).toBe(4);
  await ok('switchPushSchedule', { enabled: true });
  await runAfter(HOUR_MS);
  expect(await left()).toBe(3);
});

test('after downtime it spends one push-up at most, and none for an hour long past', async () => {
  const { ok, left, outcomes } = await seller(9);
  await ok('savePushSchedule', { days: EVERY_DAY, hours: [11, 12] });
  await runAfter(3 * DAY_MS + 2 * HOUR_MS + 5 * MINUTE_MS);
  await runAfter(0);
  expect(await left()).toBe(8);

  await runAfter(2 * DAY_MS + 3 * HOUR_MS);
  expect([await left(), await outcomes()]).toEqual([8, ['missed', 'pushed']]);
});

test('a hidden listing is passed over, and an expired one ends its schedule', async () => {
  const { ok, left, outcomes } = await seller(9);
  await ok('savePushSchedule', { days: EVERY_DAY, hours: [10] });
  await ok('hideListing');
  await runAfter(DAY_MS);
  await runAfter(DAY_MS);
  expect([await left(), await outcomes()]).toEqual([9, ['not_live']]);

  await ok('showListing');
  await runAfter(DAY_MS);
  await runAfter(27 * DAY_MS);
  expect(await outcomes()).toEqual(['not_live', 'pushed', 'not_live']);
  expect(await ok('getPushStatus')).toMatchObject({
    push_ups_left: 8,
    schedule: { next_at: null },
  });
});

test('running out is told once, and the schedule carries on with new push-ups', async () => {
  const { ok, give, outcomes } = await seller(0);
  await ok('savePushSchedule', { days: EVERY_DAY, hours: [10] });
  await runAfter(DAY_MS);
  await runAfter(DAY_MS);
  const { items } = await ok('getNotifications');
  expect(items.map(({ title }) => title)).toEqual(['Bạn đã hết lượt đẩy tin']);

  await give(1);
  await runAfter(DAY_MS);
  expect(await outcomes()).toEqual(['pushed', 'none_left']);
});
