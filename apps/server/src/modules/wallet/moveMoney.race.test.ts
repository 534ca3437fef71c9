import { describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { CROWD } from '../../testing/database';
import { addUsers, giveMoney } from '../../testing/money';
import { checkBooks } from '../books';
import type { LedgerAccount } from './accounts';
import { balancesOf, mainOf, moveMoney, SYSTEM } from './index';

const { context } = await startTestServer();

const send = (key: string, from: LedgerAccount, to: LedgerAccount, amount: number) =>
  moveMoney(context, {
    key,
    type: 'bonus',
    description: 'Chuyển tiền',
    entries: [
      { account: from, amount: -amount },
      { account: to, amount },
    ],
  }).then(
    ({ repeated }) => (repeated ? 'repeated' : 'moved'),
    (error) => error.failure?.code ?? error,
  );

async function tally(count: number, work: (index: number) => Promise<string>) {
  const outcomes: Record<string, number> = {};
  for (const outcome of await Promise.all(Array.from({ length: count }, (_, i) => work(i)))) {
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  expect((await checkBooks(context)).problems).toEqual([]);
  return outcomes;
}

describe('transfers at the same moment', () => {
  it('never overdraw', async () => {
    await addUsers(context, 1);
    await giveMoney(context, 1, 7500);

    const outcomes = await tally(CROWD, (i) => send(`k${i}`, mainOf(1), SYSTEM.revenue, 1000));
    expect(outcomes).toEqual({ moved: 7, insufficient_funds: CROWD - 7 });
    expect((await balancesOf(context, 1)).main).toBe(500);
  });

  it('credit one key once, into a wallet that none of them found open', async () => {
    await addUsers(context, 1);
    const outcomes = await tally(20, () => send('k', SYSTEM.promotion, mainOf(1), 1000));
    expect(outcomes).toEqual({ moved: 1, repeated: 19 });
  });

  it('give one key to one of several users', async () => {
    await addUsers(context, 8);
    const outcomes = await tally(8, (i) => send('k', SYSTEM.promotion, mainOf(i + 1), 1000));
    expect(outcomes).toEqual({ moved: 1, request_reused: 7 });
  });

  it('do not deadlock when they run round a circle in both directions', async () => {
    for (const id of await addUsers(context, 3)) await giveMoney(context, id, 100_000);

    const outcomes = await tally(36, (i) => {
      const [a, b] = [mainOf((i % 3) + 1), mainOf(((i + 1) % 3) + 1)];
      return i % 2 ? send(`k${i}`, a, b, 1000) : send(`k${i}`, b, a, 1000);
    });
    expect(outcomes).toEqual({ moved: 36 });
  });

  // PGlite has one connection, so there every transaction waits.
  it.runIf(process.env.TEST_DATABASE_URL)('do not wait for a shared system account', async () => {
    await addUsers(context, 2);
    let commit = () => {};
    let first: Promise<unknown> | undefined;
    await new Promise((moved) => {
      first = context.transaction(async () => {
        moved(await send('first', SYSTEM.promotion, mainOf(1), 1000));
        await new Promise<void>((resolve) => {
          commit = resolve;
        });
      });
    });

    expect(await send('second', SYSTEM.promotion, mainOf(2), 1000)).toBe('moved');
    expect((await balancesOf(context, 1)).main).toBe(0);
    commit();
    await first;
  });
});
