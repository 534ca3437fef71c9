import { expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { giveMoney } from '../../testing/money';
import { checkBooks } from '../books';

const server = await startTestServer();
const { context } = server;

it('deletes an account with money only when its owner names all that they give up', async () => {
  const user = await server.signUp();
  await giveMoney(context, user.id, 120_000, 5000);
  const { proof } = await server.ok('authorizeChange', { ...user, change: 'delete_account' }, user);

  for (const forfeit of [undefined, 120_000]) {
    expect((await server.call('deleteAccount', { proof, forfeit }, user)).body).toEqual({
      code: 'balance_remains',
      message: expect.stringContaining('125.000 đ'),
    });
  }
  expect((await server.ok('exportPersonalData', {}, user)).wallet).toMatchObject({
    balances: { main: 120_000, promotional: 5000 },
    transactions: [{ amount: 125_000 }],
  });

  await server.ok('deleteAccount', { proof, forfeit: 125_000 }, user);
  expect(await checkBooks(context)).toMatchObject({
    problems: [],
    accounts: [
      { name: 'main', balance: 0 },
      { name: 'promotion', balance: -120_000 },
      { name: 'promotional', balance: 0 },
      { name: 'unclaimed', balance: 120_000 },
    ],
  });
});
