import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { hiringSteps } from '../recruiter/testHiring';
import { refund } from '../service';

const server = await startTestServer();
const { refusalOf, proofOf } = accountSteps(server);
const steps = hiringSteps(server);

const phoneSeenBy = async (user, { candidate_id: id }) =>
  (await server.ok('getCandidate', { id }, user)).profile.phone;
const purchasesOf = async (user) => (await server.ok('getCandidatePurchases', {}, user)).items;
const again = (order) => ({ ...order, request_id: crypto.randomUUID() });

async function setScene() {
  const [owner, seeker] = [await steps.company(), await steps.seeker()];
  await steps.fund(owner, 100_000);
  return { owner, seeker, order: await steps.contactOrder(owner, seeker) };
}

test('a contact is paid for once, and opens to the buyer’s team alone', async () => {
  const { owner, seeker, order } = await setScene();
  const colleague = await steps.colleague(owner);
  const invoice = await server.ok('buyBasket', order, owner);

  for (const user of [owner, colleague]) {
    expect(await phoneSeenBy(user, seeker)).toBe(seeker.phone);
    expect(await refusalOf('buyBasket', again(order), user)).toBe('candidate_already_bought');
  }
  expect((await steps.balances(owner)).main).toBe(70_000);
  expect(await purchasesOf(owner)).toMatchObject([{ invoice_id: invoice.id }]);
  expect(await purchasesOf(colleague)).toMatchObject([
    { invoice_id: null, candidate: { profile: { full_name: seeker.full_name } } },
  ]);

  const other = await steps.company();
  expect([await phoneSeenBy(other, seeker), await purchasesOf(other)]).toEqual([null, []]);
});

test('nobody pays for oneself, for a hidden profile, or for someone who applied', async () => {
  const { owner, seeker, order } = await setScene();
  expect(await refusalOf('buyBasket', order, seeker)).toBe('candidate_is_oneself');
  const twice = { ...order, items: [...order.items, ...order.items], expected_total: 60_000 };
  expect((await server.call('buyBasket', twice, owner)).status).toBe(400);

  await server.ok('setSeekerFindable', { is_findable: false }, seeker);
  expect(await refusalOf('buyBasket', order, owner)).toBe('candidate_unavailable');
  await server.ok('setSeekerFindable', { is_findable: true }, seeker);
  await steps.apply(seeker, await steps.postJob(owner));
  expect(await refusalOf('buyBasket', order, owner)).toBe('candidate_already_applied');
  expect((await steps.balances(owner)).main).toBe(100_000);
});

test('an open invoice is not paid once a colleague has bought the same contact', async () => {
  const { owner, order } = await setScene();
  const colleague = await steps.colleague(owner);
  const { id } = await server.ok('buyBasket', order, colleague);
  await server.ok('buyBasket', again(order), owner);

  await steps.fund(colleague, 100_000);
  expect(await refusalOf('payInvoice', { id }, colleague)).toBe('candidate_already_bought');
  expect((await steps.balances(colleague)).main).toBe(100_000);
});

test('a bought contact closes while the profile is hidden, and for good with a refund', async () => {
  const { owner, seeker, order } = await setScene();
  const { id } = await server.ok('buyBasket', order, owner);
  await server.ok('setSeekerFindable', { is_findable: false }, seeker);
  expect(await purchasesOf(owner)).toMatchObject([{ candidate: null }]);
  await server.ok('setSeekerFindable', { is_findable: true }, seeker);
  expect(await phoneSeenBy(owner, seeker)).toBe(seeker.phone);

  await refund(server.context, id, 'Số điện thoại không liên lạc được');
  expect(await phoneSeenBy(owner, seeker)).toBeNull();
  expect((await steps.balances(owner)).main).toBe(100_000);
});

test('a seeker who deletes the account leaves the buyer only the date', async () => {
  const { owner, seeker, order } = await setScene();
  await server.ok('buyBasket', order, owner);
  await steps.apply(seeker, await steps.postJob(owner));
  const proof = await proofOf(seeker, 'delete_account');
  await server.ok('deleteAccount', { proof, forfeit: 0 }, seeker);

  expect(await purchasesOf(owner)).toMatchObject([{ candidate: null }]);
  expect((await server.ok('getReceivedApplications', {}, owner)).total).toBe(0);
});
