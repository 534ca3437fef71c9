import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { startTestServer } from '../testing';

const server = await startTestServer();

const phone = '0912345678';
const password = 'bí mật của tôi';

async function verify() {
  await server.ok('sendOtp', { phone });
  const { items } = await (await server.request('/dev/outbox?format=json')).json();
  const { proof } = await server.ok('verifyOtp', { phone, code: items[0].code });
  return { code: items[0].code, proof };
}

test('each request is one line, under the id that its answer carries', async () => {
  const { headers } = await server.call('searchListings', { q: 'riengtu' });
  expect(server.logLines.map((line) => JSON.parse(line))).toMatchObject([
    {
      request_id: headers.get('X-Request-Id'),
      method: 'GET',
      path: '/api/listing/v1/classifieds/listing',
      status: 200,
    },
  ]);
});

test('no code, proof, password, token, phone or query reaches the log', async () => {
  const { code, proof } = await verify();
  const { token } = await server.ok('register', {
    phone,
    proof,
    password,
    full_name: 'Lan',
    consent: true,
  });
  await server.ok('checkPhoneExists', { phone });
  await server.ok('searchListings', { q: 'riengtu' }, { token });

  const log = server.logLines.map((line) => ({
    ...JSON.parse(line),
    request_id: '',
    pid: '',
    hostname: '',
  }));
  expect(log).toHaveLength(6);
  for (const secret of [code, proof, password, token, phone, 'riengtu']) {
    expect(JSON.stringify(log)).not.toContain(secret);
  }
});

test('a failed query is a plain 500, logged without its parameters, and undoes its transaction', async () => {
  const run = (statement) => server.context.db().execute(statement);
  const repair = () => run(sql`alter table users drop constraint if exists refuse_all`);
  await run(sql`alter table users add constraint refuse_all check (false)`);
  onTestFinished(repair);

  const { proof } = await verify();
  const input = { phone, proof, password, full_name: 'Trần Riêng Tư', consent: true };
  const { status, body } = await server.call('register', input);
  expect([status, body]).toEqual([
    500,
    { code: 'server_error', message: 'Có lỗi xảy ra trong quá trình xử lý, bạn hãy thử lại sau!' },
  ]);

  const log = server.logLines.join('');
  expect(log).toContain('"constraint":"refuse_all"');
  expect(log).not.toMatch(/0912345678|Riêng|argon2id/);

  await repair();
  expect((await server.call('register', input)).status).toBe(200);
});
