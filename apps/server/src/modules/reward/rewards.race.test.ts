import { DAY_MS, SERVICE, USER_TYPE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { users } from '../account';
import { allowancesOf, periodsOf, startPeriod } from '../promotion';

const server = await startTestServer();

test('a reward and the month’s push-up are each claimed once, however many ask at once', async () => {
  const { context } = server;
  const user = await server.signUp();
  await context.db().update(users).set({ user_type_id: USER_TYPE.bronze });
  const [listingId] = await server.publish({ user_id: user.id });
  const paid = { listingId, serviceId: SERVICE.vipS, days: 2, mainDays: 2, source: 'purchase' };
  const { id } = await startPeriod(context, paid);
  server.advance(2 * DAY_MS);

  const reward = { kind: 'reward', classified_id: listingId, reward_id: id };
  for (const claim of [reward, { kind: 'monthly_push_ups' }]) {
    const answers = await Promise.all(
      Array.from({ length: 20 }, () => server.call('claimFreeService', claim, user)),
    );
    expect(answers.map(({ body }) => body.code ?? 'claimed').sort()).toEqual([
      ...Array(19).fill('already_claimed'),
      'claimed',
    ]);
  }
  expect(await periodsOf(context, listingId)).toHaveLength(2);
  expect((await allowancesOf(context, user.id)).push_up).toBe(1);
});
