import { HOUR_MS, SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { issueCoupon } from '../coupon';

const server = await startTestServer();

const TERMS = { name: 'Giảm', kind: 'amount', value: 1000 };
const CALLS = ['quoteBasket', 'buyBasket', 'buyPushUps'];

async function tryCode(user, coupon_code, name = 'quoteBasket') {
  const items = [{ service_id: SERVICE.pushUp, count: 1 }];
  const purchase = { count: 1, request_id: crypto.randomUUID(), expected_total: 4000 };
  const { status, body } = await server.call(name, { items, coupon_code, ...purchase }, user);
  return status === 400 ? body.code : status;
}

test('ten wrong codes bar the hidden ones for an hour, but not those that the user is shown', async () => {
  const user = await server.signUp();
  await issueCoupon(server.context, { ...TERMS, code: 'HIDDEN' });
  await issueCoupon(server.context, { ...TERMS, code: 'LISTED', is_listed: true });
  await issueCoupon(server.context, { ...TERMS, code: 'OWN1', user_id: user.id });

  for (let guess = 0; guess < 10; guess += 1) {
    expect(await tryCode(user, 'hidden')).toBe(200);
    expect(await tryCode(user, `WRONG${guess}`, CALLS[guess % 3])).toBe('coupon_unknown');
  }

  for (const name of CALLS) expect(await tryCode(user, 'hidden', name), name).toBe(429);
  expect(await tryCode(user, 'WRONG')).toBe(429);
  for (const code of ['listed', 'own1', '']) expect(await tryCode(user, code), code).toBe(200);

  server.advance(HOUR_MS);
  expect(await tryCode(user, 'hidden')).toBe(200);
});
