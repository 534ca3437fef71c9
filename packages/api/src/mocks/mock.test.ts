import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { createClient } from '../client/client';
import { callNames, calls, SERVICES } from '../contract';
import { exampleHandlers, mock } from './mock';

const server = setupServer(...exampleHandlers);
beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterEach(() => server.resetHandlers());
afterAll(() => server.close());

const bases = Object.fromEntries(SERVICES.map((name) => [name, `http://localhost/api/${name}`]));
const client = createClient({ bases, getToken: () => 'token' });

/** Every call takes what it needs from here. */
const ANY_INPUT = {
  id: 35,
  classified_id: 1,
  category_id: 35,
  city_id: 79,
  district_id: 778,
  new_province_id: 79,
  ids: [1, 2],
  title: 'Honda Vision 2021',
  body: 'Xe chính chủ, máy êm.',
  phone: '0912 345 678',
  password: 'mat-khau-dai',
  full_name: 'Trần Thị Lan',
  code: '123456',
  proof: 'proof',
  file: new File(['x'], 'xe.jpg'),
};

test.each(callNames)('%s answers an example of its declared shape', async (name) => {
  const call = calls[name];
  const input = Object.fromEntries(
    Object.entries(ANY_INPUT).filter(([key]) => key in call.input.shape),
  );
  const { response, error } = await client.call(call, input);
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
