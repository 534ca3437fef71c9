import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { CROWD } from '../../testing/database';
import { allowancesOf } from '../promotion';
import { earnFromSpend } from '.';
import { pointsOf } from './points';

const server = await startTestServer();
const { context } = server;

async function race(count: number, main: number, requestId: () => string) {
  const user = await server.signUp();
  await earnFromSpend(context, { userId: user.id, invoiceId: 1, main });
  const answers = await Promise.all(
    Array.from({ length: count }, () =>
      server.call('exchangePoints', { gift_id: 'push-up-5', request_id: requestId() }, user),
    ),
  );
  return {
    refusals: answers.flatMap(({ body }) => body.code ?? []),
    points: await pointsOf(context, user.id),
    pushUps: (await allowancesOf(context, user.id)).push_up,
  };
}

describe('exchanges at the same moment', () => {
  it('spend a points balance once', async () => {
    expect(await race(CROWD, 460_000, randomUUID)).toEqual({
      refusals: Array(CROWD - 1).fill('insufficient_points'),
      points: 10,
      pushUps: 5,
    });
  });

  it('give one gift for copies of one request', async () => {
    const id = randomUUID();
    expect(await race(15, 5_000_000, () => id)).toEqual({ refusals: [], points: 4550, pushUps: 5 });
  });
});
