import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { serveLocally } from '../../../platform/serveLocally';
import { vietQr } from '../banks';
import { momo, signMomo } from './momo';
import { payos, payosClient } from './payos';
import { readSepayWebhook } from './sepay';
import vectors from './vectors.json' with { type: 'json' };
import { vnpay } from './vnpay';
import { signVnpayQuery, signVnpayUrl } from './vnpaySigning';
import { signZalopay, zalopay } from './zalopay';

const KEY = 'test-key-not-secret';
const MOMO = { partnerCode: 'MOMOTEST', accessKey: 'test-access-key-not-secret', secretKey: KEY };
const ZALOPAY = { appId: 9999, key1: 'test-key1-not-secret', key2: 'test-key2-not-secret' };
const VNPAY = { tmnCode: 'TESTTMN1', hashSecret: KEY, payUrl: '/pay' };
const PAYOS = { url: 'http://127.0.0.1', clientId: 'client', apiKey: 'api', checksumKey: KEY };

const { crypto: payosSigner } = payosClient(PAYOS);

const SIGNERS = {
  'momo.create': (input) => signMomo(MOMO, 'create', input),
  'momo.ipnAndReturn': (input) => signMomo(MOMO, 'result', input),
  'momo.query': (input) => signMomo(MOMO, 'query', input),
  'zalopay.': (input, id) => signZalopay(ZALOPAY, id.split('.')[1], input),
  'vnpay.querydr': (input, id) => signVnpayQuery(KEY, id.split('.')[2], input),
  'vnpay.': (input) => signVnpayUrl(KEY, input),
  'payos.create.request': (input) => payosSigner.createSignatureOfPaymentRequest(input, KEY),
  'payos.': (input) => payosSigner.createSignatureFromObj(input, KEY),
};

const vector = (id) => vectors.signatures.find((each) => each.id === id);
const post = (body, headers) => new Request('http://site.test', { method: 'POST', body, headers });
const postJson = (body) => post(JSON.stringify(body));

test.each(vectors.signatures.filter(({ id }) => id !== 'sepay.webhook'))(
  'the signature of $id is reproduced',
  async ({ id, input, signature }) => {
    const [, sign] = Object.entries(SIGNERS).find(([prefix]) => id.startsWith(prefix));
    expect(await sign(input, id)).toBe(signature);
  },
);

test.each(vectors.vietqr)('the payload of $id is reproduced', ({ input, payload }) => {
  const transfer = input.amount && { amount: Number(input.amount), memo: input.purpose };
  expect(vietQr({ bin: input.bankBin, account_number: input.bankNumber }, transfer)).toBe(payload);
});

test('SePay’s webhook is read for five minutes either way, and no longer', async () => {
  const { input, signature } = vector('sepay.webhook');
  const headers = {
    'X-SePay-Timestamp': input.timestampHeader,
    'X-SePay-Signature': `sha256=${signature}`,
  };
  const readAfter = (seconds) =>
    readSepayWebhook(KEY, post(input.rawBody, headers), (+input.timestampHeader + seconds) * 1000);

  expect(await readAfter(300)).toMatchObject({ id: 1001, transferAmount: 200_000 });
  expect(await readAfter(-300)).toBeDefined();
  expect([await readAfter(301), await readAfter(-301)]).toEqual([undefined, undefined]);
});

test('each gateway reads its callback as 50.000 đ paid, and its return as signed', async () => {
  const paid = { state: 'paid', amount: 50_000, payments: [{ amount: 50_000 }] };
  const signed = (id, name) => ({ ...vector(id).input, [name]: vector(id).signature });

  const fromMomo = signed('momo.ipnAndReturn.success', 'signature');
  expect(await momo(MOMO).readCallback(postJson(fromMomo))).toMatchObject(paid);
  expect(momo(MOMO).isSignedReturn(fromMomo)).toBe(true);

  const fromZalopay = signed('zalopay.callback', 'mac');
  expect(await zalopay(ZALOPAY).readCallback(postJson(fromZalopay))).toMatchObject(paid);
  expect(zalopay(ZALOPAY).isSignedReturn(signed('zalopay.return', 'checksum'))).toBe(true);

  const fromVnpay = { ...signed('vnpay.ipnAndReturn.success', 'vnp_SecureHash'), own: '1' };
  const ipn = new Request(`http://site.test/?${new URLSearchParams(fromVnpay)}`);
  expect(await vnpay(VNPAY).readCallback(ipn)).toMatchObject(paid);

  const { input: data, signature } = vector('payos.webhook');
  expect(await payos(PAYOS).readCallback(postJson({ data, signature }))).toMatchObject(paid);
});

test('dates are Vietnam’s when it is already tomorrow there', async () => {
  const created_at = new Date('2026-01-15T17:30:00Z');
  expect(zalopay(ZALOPAY).newReference(+created_at)).toMatch(/^260116_\w{24}$/);

  const { payUrl } = await vnpay(VNPAY).create({
    reference: 'DEP0001',
    code: 'DEP0001',
    amount: 50_000,
    address: '127.0.0.1',
    returnUrl: 'https://shop.example/return/vnpay',
    created_at,
    expires_at: new Date('2026-01-15T17:45:00Z'),
  });
  expect(payUrl).toContain(`vnp_SecureHash=${vector('vnpay.pay').signature}`);
});

/** What an adapter makes of a status query that gets this answer. */
async function stateAfter(answer, gatewayAt, reference) {
  const provider = await serveLocally(new Hono().all('*', (c) => c.json(answer)));
  const order = { reference, amount: 50_000, created_at: new Date(0) };
  const { state } = await gatewayAt(provider.url).query(order, 0).finally(provider.close);
  return state;
}

test('a signed answer counts only with its signature, and only for the order asked', async () => {
  const atVnpay = (queryUrl) => vnpay({ ...VNPAY, queryUrl });
  const { input, signature: vnp_SecureHash } = vector('vnpay.querydr.response');
  expect(await stateAfter({ ...input, vnp_SecureHash }, atVnpay, 'DEP0001')).toBe('paid');
  expect(await stateAfter({ ...input, vnp_SecureHash }, atVnpay, 'DEP0002')).toBe('unknown');
  expect(await stateAfter(input, atVnpay, 'DEP0001')).toBe('unknown');

  const atPayos = (url) => payos({ ...PAYOS, url });
  const { input: data, signature } = vector('payos.get.response');
  const answer = { code: '00', data, signature };
  expect(await stateAfter(answer, atPayos, '1000001')).toBe('paid');
  expect(await stateAfter(answer, atPayos, '1000002')).toBe('unknown');
  expect(await stateAfter({ code: '00', data }, atPayos, '1000001')).toBe('unknown');
  expect(await stateAfter({ ...answer, signature: 'ab' }, atPayos, '1000001')).toBe('unknown');
});

test('a refused question or a new code fails no order', async () => {
  const atZalopay = (url) => zalopay({ ...ZALOPAY, url });
  for (const sub_return_code of [-101, -402, -429, -999]) {
    expect(await stateAfter({ return_code: 2, sub_return_code }, atZalopay, 'a')).toBe('unknown');
  }

  const atMomo = (url) => momo({ ...MOMO, url });
  const order = { partnerCode: 'MOMOTEST', orderId: 'a', amount: '50000' };
  for (const resultCode of [10, 42, 7000, 123_456]) {
    expect(await stateAfter({ ...order, resultCode }, atMomo, 'a')).toBe('unknown');
  }
  expect(await stateAfter({ ...order, resultCode: 9000 }, atMomo, 'a')).toBe('paid');
  expect(await stateAfter({ ...order, resultCode: 0 }, atMomo, 'b')).toBe('unknown');
});

test.each([
  [400, { partnerCode: 'MOMOTEST', orderId: 'a', amount: 1, resultCode: 1005 }, 'expired'],
  [400, { resultCode: 13 }, 'unknown', 'code 13'],
  [404, 'Not found', 'unknown', 'HTTP 404'],
  [
    500,
    { partnerCode: 'MOMOTEST', orderId: 'a', amount: 1, resultCode: 99 },
    'unknown',
    'HTTP 500',
  ],
])('MoMo’s HTTP %i with %j is read as %s', async (status, answer, state, problem) => {
  const http = await serveLocally(new Hono().all('*', (c) => c.json(answer, status)));
  const standing = await momo({ ...MOMO, url: http.url })
    .query({ reference: 'a' })
    .finally(http.close);
  expect(standing).toEqual({ state, problem });
});
