import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { CROWD } from '../../testing/database';
import { signMomo } from './gateways/momo';
import { payosClient } from './gateways/payos';
import { hmac } from './gateways/signing';
import { signVnpayUrl } from './gateways/vnpaySigning';
import { signZalopay } from './gateways/zalopay';
import { countUnmatchedTransfers } from './review';
import { AMOUNT, newPayer } from './testPayer';

const server = await startTestServer();
const { payments } = server.simulators;
const { momo, zalopay, vnpay, payos, vietqr } = payments.settings;

/**
 * `rewrite` changes a callback's fields, and signs it again with `key` if there is one. `answer`
 * is the part of the acknowledgement that the provider reads.
 */
const PROTOCOLS = {
  momo: {
    key: momo.secretKey,
    less: { amount: 10_000 },
    elsewhere: { partnerCode: 'OTHER' },
    rewrite({ body }, changes, secretKey) {
      const fields = { ...JSON.parse(body), ...changes };
      if (secretKey) fields.signature = signMomo({ ...momo, secretKey }, 'result', fields);
      return { body: JSON.stringify(fields) };
    },
    answer: (response) => response.status,
    answers: { taken: 204, repeated: 204, refused: 400, wrongAmount: 204 },
  },
  zalopay: {
    key: zalopay.key2,
    less: { amount: 10_000 },
    elsewhere: { app_id: 1 },
    rewrite({ body }, changes, key2) {
      const fields = JSON.parse(body);
      fields.data = JSON.stringify({ ...JSON.parse(fields.data), ...changes });
      if (key2) fields.mac = signZalopay({ ...zalopay, key2 }, 'callback', fields);
      return { body: JSON.stringify(fields) };
    },
    answer: async (response) => (await response.json()).return_code,
    answers: { taken: 1, repeated: 1, refused: -1, wrongAmount: 1 },
  },
  vnpay: {
    key: vnpay.hashSecret,
    less: { vnp_Amount: '1000000' },
    elsewhere: { vnp_TmnCode: 'OTHER001' },
    rewrite({ path }, changes, key) {
      const [base, query] = path.split('?');
      const fields = { ...Object.fromEntries(new URLSearchParams(query)), ...changes };
      if (key) fields.vnp_SecureHash = signVnpayUrl(key, fields);
      return { path: `${base}?${new URLSearchParams(fields)}` };
    },
    answer: async (response) => (await response.json()).RspCode,
    answers: { taken: '00', repeated: '02', refused: '97', wrongAmount: '04' },
  },
  payos: {
    key: payos.checksumKey,
    less: { amount: 10_000 },
    elsewhere: { orderCode: 123 },
    async rewrite({ body }, changes, key) {
      const fields = JSON.parse(body);
      Object.assign(fields.data, changes);
      const { crypto } = payosClient(payos);
      if (key) fields.signature = await crypto.createSignatureFromObj(fields.data, key);
      return { body: JSON.stringify(fields) };
    },
    answer: (response) => response.status,
    answers: { taken: 200, repeated: 200, refused: 400, wrongAmount: 200 },
  },
  sepay: {
    key: vietqr.sepaySecret,
    less: { transferAmount: 10_000, id: 901 },
    elsewhere: { transferType: 'out' },
    rewrite({ body: original, headers }, changes, key) {
      const body = JSON.stringify({ ...JSON.parse(original), ...changes });
      if (!key) return { body };
      const signature = hmac('sha256', key, `${headers['X-SePay-Timestamp']}.${body}`);
      return { body, headers: { ...headers, 'X-SePay-Signature': `sha256=${signature}` } };
    },
    answer: async (response) => (await response.json()).success,
    answers: { taken: true, repeated: true, refused: false, wrongAmount: true },
  },
};

/** A payer who has paid, and the callback that is still on its way. */
async function paidThrough(sender) {
  const payer = await newPayer(server);
  if (sender === 'sepay') {
    const { memo } = await payer.orderTransfer();
    await payments.transfer({ amount: AMOUNT, content: memo }, 'hold');
  } else {
    await payments.pay((await payer.order(sender)).payUrl, 'paid', 'hold');
  }
  const [callback] = await payments.waiting();

  const { rewrite, answer } = PROTOCOLS[sender];
  const send = async (message) => answer(await server.request(message.path, message));
  const sendChanged = async (changes, key) =>
    send({ ...callback, ...(await rewrite(callback, changes, key)) });
  return { payer, callback, send, sendChanged };
}

const unmatched = () => countUnmatchedTransfers(server.context);

describe.each(Object.entries(PROTOCOLS))('%s', (sender, { key, less, elsewhere, answers }) => {
  test(`${CROWD} simultaneous copies of a callback credit once`, async () => {
    const { payer, callback, send } = await paidThrough(sender);
    const given = await Promise.all(Array.from({ length: CROWD }, () => send(callback)));

    expect(given.toSorted()).toEqual([answers.taken, ...Array(CROWD - 1).fill(answers.repeated)]);
    expect(await payer.history()).toMatchObject([{ status: 'paid' }]);
    expect(await payer.balance()).toBe(AMOUNT);
  });

  test('forged, altered and wrong-amount callbacks credit nothing, nor bar the real one', async () => {
    const { payer, callback, send, sendChanged } = await paidThrough(sender);

    expect(await sendChanged({}, 'a-guessed-key')).toBe(answers.refused);
    expect(await sendChanged(less)).toBe(answers.refused);
    const blank = { path: callback.path.split('?')[0], body: callback.body && '{"data":[' };
    expect(await send({ ...callback, ...blank })).toBe(answers.refused);
    await sendChanged(elsewhere, key);
    expect(await unmatched()).toBe(0);

    expect(await sendChanged(less, key)).toBe(answers.wrongAmount);
    expect(await unmatched()).toBe(1);
    expect(await payer.balance()).toBe(0);

    expect(await sendChanged({}, key)).toBe(answers.taken);
    expect(await payer.balance()).toBe(AMOUNT);
  });
});

test.each([
  ['vnpay', { vnp_ResponseCode: '07' }, 'held_by_provider'],
  ['sepay', { accountNumber: '999' }, 'other_account'],
  ['momo', { orderId: 'not-ours' }, 'no_code'],
])('%s’s true word of %j is kept for staff', async (sender, changes, problem) => {
  const { payer, sendChanged } = await paidThrough(sender);
  await sendChanged(changes, PROTOCOLS[sender].key);
  // Not even a later word of success releases what VNPAY had doubts about.
  if (sender === 'vnpay') await payments.release();

  const { items } = await server.ok('getReceipts', {}, await server.signUpStaff());
  expect(items).toMatchObject([{ problem, amount: AMOUNT }]);
  expect(await payer.history()).toMatchObject([{ status: 'pending' }]);
});

test('payOS, SePay and the payer’s page, all at once, credit one payment once', async () => {
  const { payer } = await paidThrough('payos');
  const [{ id }] = await payer.history();
  const callbacks = await payments.waiting();

  await Promise.all(
    Array.from({ length: CROWD / 5 }).flatMap(() => [
      ...callbacks.map((callback) => server.request(callback.path, callback)),
      server.ok('getDeposit', { id }, payer),
    ]),
  );
  expect(await payer.balance()).toBe(AMOUNT);
  expect(await unmatched()).toBe(0);
});

test('staff who assign one transfer to two people at once credit one of them', async () => {
  const payers = [await newPayer(server), await newPayer(server)];
  const staff = await server.signUpStaff();
  await payments.transfer({ amount: AMOUNT, content: 'chuyen tien' });

  const answers = await Promise.all(
    payers.map(({ id }) => server.call('assignReceipt', { id: 1, user_id: id }, staff)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect((await payers[0].balance()) + (await payers[1].balance())).toBe(AMOUNT);
});
