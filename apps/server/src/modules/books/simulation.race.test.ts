import { expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { simulateMoney } from '../../testing/simulation/simulateMoney';

const { context } = await startTestServer();

it('credits every payment once and keeps the books, whatever becomes of callbacks', async () => {
  const { problems, events } = await simulateMoney(context, { operations: 80, seed: 1 });

  expect(problems).toEqual([]);
  expect(Object.keys(events)).toEqual(
    expect.arrayContaining([
      ...['paid, callback lost', 'paid, callback late', 'paid, callback repeated'],
      ...['bought at once', 'points exchanged', 'invoice refunded', 'request sent twice'],
      'transfer to members',
    ]),
  );
});
