import { DAY_MS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { users } from '../account';
import { codesIn, newCode } from './codes';
import { reconcilePayments } from './reconcile';
import { settle } from './settle';
import { paymentOrders } from './tables';
import { AMOUNT, newPayer } from './testPayer';
import { receiveTransfer } from './transfers';

const server = await startTestServer();
const { payments } = server.simulators;

const listed = async (staff, status) => (await server.ok('getReceipts', { status }, staff)).items;

/** SePay's report of a payment, with a reference other than the simulator's. */
const fromSepay = (key, content, reference) =>
  receiveTransfer(server.context, { source: 'sepay', key, amount: AMOUNT, content, reference });

test('a code is found whatever a bank puts around it or into it', () => {
  const separator = fc.constantFrom('', '', ' ', '.', '-', '\n');
  const separators = fc.array(separator, { minLength: 9, maxLength: 9 });
  const noise = fc.oneof(fc.string(), fc.constantFrom('CP', 'MBVCB.123.CP2'));

  fc.assert(
    fc.property(noise, noise, separators, fc.boolean(), (before, after, gaps, isLower) => {
      const code = newCode();
      const note = before + [...code].map((letter, at) => letter + gaps[at]).join('') + after;
      expect(codesIn(isLower ? note.toLowerCase() : note)).toContain(code);
    }),
    { seed: 7 },
  );
});

test('each transfer with the code is credited once, even a second one days later', async () => {
  const payer = await newPayer(server);
  const { memo } = await payer.orderTransfer();
  server.advance(2 * DAY_MS);
  await reconcilePayments(server.context);
  expect(await payer.history()).toMatchObject([{ status: 'expired' }]);

  await payments.transfer(
    { amount: AMOUNT, content: `MB.${memo.toLowerCase()}.CT tu A` },
    'repeat',
  );
  await payments.transfer({ amount: AMOUNT, content: memo }, 'repeat');
  expect(await payer.balance()).toBe(2 * AMOUNT);
  expect(await payments.waiting()).toEqual([]);
});

test('a short transfer waits for staff, who credit what really came, once', async () => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const { id, memo } = await payer.orderTransfer();
  await payments.transfer({ amount: 150_000, content: memo }, 'repeat');
  server.advance(2 * DAY_MS);

  const waiting = await server.ok('getDeposit', { id }, payer);
  expect(waiting).toMatchObject({ status: 'pending', under_review: true });
  const [receipt, ...others] = await listed(staff);
  expect(others).toEqual([]);
  expect(receipt).toMatchObject({ problem: 'wrong_amount', user: { phone: payer.phone } });
  expect(await payer.balance()).toBe(0);

  const assignment = { id: receipt.id, user_id: payer.id };
  await server.ok('assignReceipt', assignment, staff);
  expect((await server.call('assignReceipt', assignment, staff)).body.code).toBe(
    'already_credited',
  );
  expect(await payer.history()).toMatchObject([{ id, status: 'paid', amount: 150_000 }]);
  expect(await payer.balance()).toBe(150_000);
});

test('a transfer without a code can be set aside, and still assigned afterwards', async () => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const { id: depositId } = await payer.orderTransfer();
  await payments.transfer({ amount: AMOUNT, content: 'chuyen tien' });
  const [{ id, problem }] = await listed(staff);
  expect(problem).toBe('no_code');

  await server.ok('dismissReceipt', { id, note: 'Không rõ của ai' }, staff);
  expect(await listed(staff)).toEqual([]);
  expect(await listed(staff, 'dismissed')).toMatchObject([{ id, note: 'Không rõ của ai' }]);

  const { user_id } = await server.ok('findPayer', { phone: `+84${payer.phone.slice(1)}` }, staff);
  await server.ok('assignReceipt', { id, user_id }, staff);
  expect(await payer.history()).toMatchObject([{ id: depositId, status: 'paid' }]);
});

test.each(['oldest', 'newest'])(
  'payOS and SePay credit one payment once, %s first',
  async (first) => {
    const payer = await newPayer(server);
    await payments.pay((await payer.order('payos')).payUrl, 'paid', 'hold');
    expect((await payments.waiting()).map(({ sender }) => sender)).toEqual(['payos', 'sepay']);

    await payments.release(first);
    expect(await payer.history()).toMatchObject([{ status: 'paid', provider: 'payos' }]);
    expect(await payer.balance()).toBe(AMOUNT);
  },
);

test.each([
  ['has no reference', ({ code }) => [code, null], []],
  ['lost the note', () => ['chuyen tien', 'FT26000000001'], []],
  ['has another reference', ({ code }) => [code, 'X1'], [{ problem: 'possible_duplicate' }]],
  ['has neither', () => ['chuyen tien', null], [{ problem: 'no_code', has_lookalike: true }]],
])('a payOS payment is credited once when SePay’s report %s', async (_, reportOf, waiting) => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const order = await payer.order('payos');
  await payments.pay(order.payUrl, 'paid', 'drop');
  await server.ok('getDeposit', { id: order.id }, payer);

  await fromSepay('1', ...reportOf(order));
  await fromSepay('1', ...reportOf(order));
  expect(await payer.balance()).toBe(AMOUNT);
  expect(await listed(staff)).toMatchObject(waiting);
});

test('payOS’s word credits a transfer that SePay could not place', async () => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const { id, payUrl } = await payer.order('payos');
  await payments.pay(payUrl, 'paid', 'drop');
  await fromSepay('1', 'chuyen tien', 'FT26000000001');
  expect(await listed(staff)).toHaveLength(1);

  await server.ok('getDeposit', { id }, payer);
  expect(await listed(staff)).toEqual([]);
  expect(await payer.balance()).toBe(AMOUNT);
});

test('a transfer that was set aside returns to staff once payOS says whose it is', async () => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const { id, payUrl } = await payer.order('payos');
  await payments.pay(payUrl, 'paid', 'hold');
  await fromSepay('1', 'chuyen tien', 'FT26000000001');
  await server.ok('dismissReceipt', { id: 1, note: 'Không rõ của ai' }, staff);

  await payments.release();
  expect((await server.ok('getDeposit', { id }, payer)).under_review).toBe(true);
  expect(await listed(staff)).toMatchObject([{ id: 1, user: { phone: payer.phone } }]);
  expect(await payer.balance()).toBe(0);
});

test('a transfer that staff enter from the statement is not credited again by SePay', async () => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const transfer = { amount: AMOUNT, content: (await payer.orderTransfer()).memo };
  await payments.transfer(transfer, 'hold');

  const enter = (reference) => server.ok('recordReceipt', { ...transfer, reference }, staff);
  expect(await enter('ft26000000001')).toEqual({ status: 'credited', repeated: false });
  expect(await enter('FT26000000001')).toEqual({ status: 'credited', repeated: true });
  await payments.release();
  expect(await payer.balance()).toBe(AMOUNT);
});

test('money for a deleted account waits for staff', async () => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const { memo } = await payer.orderTransfer();
  const deleted = { deleted_at: new Date(server.context.now()), phone: null };
  await server.context.db().update(users).set(deleted).where(eq(users.id, payer.id));

  await payments.transfer({ amount: AMOUNT, content: memo });
  expect(await listed(staff)).toMatchObject([{ problem: 'account_closed' }]);
  expect(await payer.balance()).toBe(0);
});

test('entering a possible duplicate from the statement does not credit it', async () => {
  const [payer, staff] = [await newPayer(server), await server.signUpStaff()];
  const { id, code, payUrl } = await payer.order('payos');
  await payments.pay(payUrl, 'paid', 'drop');
  await server.ok('getDeposit', { id }, payer);
  await fromSepay('1', code, 'X001');

  await server.ok('recordReceipt', { amount: AMOUNT, content: code, reference: 'X001' }, staff);
  expect(await payer.balance()).toBe(AMOUNT);
  expect(await listed(staff)).toMatchObject([{ problem: 'possible_duplicate' }]);
});

test.each([
  [[null, 'FT1'], 1],
  [['FT1', null], 1],
  [['FT1', 'FT2'], 2],
])('payOS’s reports of one order under references %j credit %i', async (references, times) => {
  const payer = await newPayer(server);
  await payer.order('payos');
  const [order] = await server.context.db().select().from(paymentOrders);

  for (const reference of references) {
    const payments = [{ amount: AMOUNT, reference }];
    await settle(server.context, order, { state: 'paid', payments });
  }
  expect(await payer.balance()).toBe(times * AMOUNT);
});
