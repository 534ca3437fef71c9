import { HOUR_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { allowancesOf, grantAllowance } from '../promotion';
import { runPushSchedules } from './runSchedules';

const server = await startTestServer();

async function sellerWith(count, listings) {
  const user = await server.signUp();
  await grantAllowance(server.context, { userId: user.id, kind: 'push_up', count, key: 'test' });
  const ids = await server.publish(...Array(listings).fill({ user_id: user.id }));
  return { user, ids, left: async () => (await allowancesOf(server.context, user.id)).push_up };
}

test('workers that run at once spend each scheduled push-up once', async () => {
  const { user, ids, left } = await sellerWith(20, 3);
  for (const id of ids) await server.ok('savePushSchedule', { id, days: [1], hours: [11] }, user);
  server.advance(HOUR_MS);

  await Promise.all(Array.from({ length: 6 }, () => runPushSchedules(server.context)));
  expect(await left()).toBe(17);
});

test('the last push-up goes to one of the listings that ask at once', async () => {
  const { user, ids, left } = await sellerWith(1, 6);
  const answers = await Promise.all(
    ids.map((id) => server.call('pushUpNow', { id, request_id: crypto.randomUUID() }, user)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400, 400, 400]);
  expect(await left()).toBe(0);
});
