import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { checkBooks } from '../books';
import { hiringSteps } from './testHiring';

const server = await startTestServer();
const steps = hiringSteps(server);

test('of colleagues who buy one contact at once, from two tabs each, one pays once', async () => {
  const [owner, seeker] = [await steps.company(), await steps.seeker()];
  const team = [owner, await steps.colleague(owner)];
  const orders = [];
  for (const user of [...team, ...team]) {
    await steps.fund(user, 50_000);
    orders.push([await steps.contactOrder(user, seeker), user]);
  }

  const outcomes = await steps.outcomesOf(orders.map((each) => server.call('buyBasket', ...each)));
  expect(outcomes).toEqual([...Array(3).fill('candidate_already_bought'), 'ok']);
  const balances = await Promise.all(team.map(steps.balances));
  expect(balances[0].main + balances[1].main).toBe(170_000);
  expect((await checkBooks(server.context)).problems).toEqual([]);
});

test('of two opposite decisions at once, the seeker hears one', async () => {
  const [owner, seeker] = [await steps.company(), await steps.seeker()];
  const colleague = await steps.colleague(owner);
  const id = await steps.apply(seeker, await steps.postJob(owner));

  const outcomes = await steps.outcomesOf([
    server.call('setApplicationStatus', { id, status: 'accepted' }, owner),
    server.call('setApplicationStatus', { id, status: 'rejected' }, colleague),
  ]);
  expect(outcomes).toEqual(['ok', 'status_not_allowed']);
  expect(await steps.notificationsOf(seeker)).toHaveLength(1);
});
