import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { createClient } from '../client/client';
import { callNames, calls, SERVICES } from '../contract';
import { exampleInput } from './examples';
import { exampleHandlers, mock } from './mock';

const server = setupServer(...exampleHandlers);
beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterEach(() => server.resetHandlers());
afterAll(() => server.close());

const bases = Object.fromEntries(SERVICES.map((name) => [name, `http://localhost/api/${name}`]));
const client = createClient({ bases, getToken: () => 'token' });

test.each(callNames)('%s answers an example of its declared shape', async (name) => {
  const call = calls[name];
  const { response, error } = await client.call(call, exampleInput(name));
  expect(error).toBeNull();
  expect(call.output.safeParse(response).success).toBe(true);
});

test('mocks check access and input as the contract declares them', async () => {
  const guest = createClient({ bases });
  expect((await guest.call(calls.getSelf, {})).error.status).toBe(401);
  expect(
    (await guest.call(calls.logIn, { phone: '1', password: 'x' })).error.fields,
  ).toHaveProperty('phone');
});

test.each([
  [mock.empty(calls.searchListings), { response: { items: [], total: 0, total_is_exact: true } }],
  [mock.fails(calls.searchListings, 403), { error: { status: 403, code: 'forbidden' } }],
  [mock.offline(calls.searchListings), { error: { status: 0 } }],
  [mock.slow(calls.searchListings, 1), { response: { total: 412 } }],
])('override %# replaces the example', async (handler, expected) => {
  server.use(handler);
  expect(await client.call(calls.searchListings, {})).toMatchObject(expected);
});
