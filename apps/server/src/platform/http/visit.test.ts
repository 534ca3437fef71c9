import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { createLog } from '../log';
import { recordVisit } from './visit';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const PEER = '192.0.2.1';

async function visit(trustedProxies, headers, path = '/') {
  const lines = [];
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
  const response = await new Hono()
    .use(recordVisit({ settings: { trustedProxies }, log }))
    .get('*', (c) => c.text(c.var.visit.address, c.req.query('fail') ? 503 : 200))
    .request(path, { headers }, { peer: `::ffff:${PEER}` });
  return { address: await response.text(), id: response.headers.get('X-Request-Id'), lines };
}

test.each([
  [0, '198.51.100.7', PEER],
  [1, undefined, PEER],
  [1, '203.0.113.9, 198.51.100.7', '198.51.100.7'],
  [2, '203.0.113.9, 198.51.100.7,192.0.2.8', '198.51.100.7'],
  [2, '198.51.100.7', '198.51.100.7'],
  [1, '198.51.100.7:51234', '198.51.100.7'],
  [1, '2001:DB8::7', '2001:0db8:0000:0000'],
  [1, '[2001:db8::7]:51234', '2001:0db8:0000:0000'],
])('behind %i proxies, X-Forwarded-For: %s is the client %s', async (proxies, header, client) => {
  const { address } = await visit(proxies, header && { 'X-Forwarded-For': header });
  expect(address).toBe(client);
});

test.each([
  ['a trusted proxy’s id is kept', 1, 'Root=1-abc.2', /^Root=1-abc\.2$/],
  ['a client’s id is replaced', 0, 'abc', UUID],
  ['an id with odd characters is replaced', 1, '"><b>', UUID],
  ['a long id is replaced', 1, 'a'.repeat(129), UUID],
])('%s, in the answer and in the log', async (_, proxies, given, expected) => {
  const { id, lines } = await visit(proxies, { 'X-Request-Id': given });
  expect(id).toMatch(expected);
  expect(lines).toMatchObject([{ request_id: id, status: 200 }]);
});

test('a probe is logged only when it fails', async () => {
  expect((await visit(0, {}, '/readyz')).lines).toEqual([]);
  expect((await visit(0, {}, '/readyz?fail=1')).lines).toMatchObject([{ status: 503 }]);
});
