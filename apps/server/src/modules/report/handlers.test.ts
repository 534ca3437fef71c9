import { randomUUID } from 'node:crypto';
import { HOUR_MS, REPORT_REASON } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { reportPersonalData } from '.';
import { listingReports } from './tables';

const server = await startTestServer();

const GUEST = { address: '203.0.113.7' };
const stored = () => server.context.db().select().from(listingReports).orderBy(listingReports.id);
const report = (id, change, sender = GUEST) =>
  server.call('reportListing', { id, reason_id: REPORT_REASON.fraud, ...change }, sender);

test('a guest can report with any offered reason, and the last report stands', async () => {
  const [id] = await server.publish({});
  const { items } = await server.ok('getReportReasons');
  for (const reason of items) {
    expect((await report(id, { reason_id: reason.id, note: '  Đòi cọc ' })).status).toBe(200);
  }

  const rows = await stored();
  expect(rows).toMatchObject([
    { listing_id: id, user_id: null, reason_id: items.at(-1).id, note: 'Đòi cọc' },
  ]);
  expect(JSON.stringify(rows)).not.toContain(GUEST.address);
});

test('each person has one report of a listing, also when they send it in parallel', async () => {
  const [id, other] = await server.publish({}, {});
  const user = await server.signUp();
  await Promise.all([
    report(id, {}, { ...user, address: '203.0.113.1' }),
    report(id, {}, { ...user, address: '203.0.113.2' }),
    report(other, {}, user),
    report(id, { client_id: randomUUID() }),
    report(id, { client_id: randomUUID() }),
  ]);

  const rows = await stored();
  expect(rows.filter((row) => row.user_id === user.id)).toHaveLength(2);
  expect(rows.filter((row) => row.user_id === null)).toHaveLength(2);
});

test.each([
  [{ reason_id: undefined }, { reason_id: 'Bạn chưa chọn lý do.' }],
  [{ reason_id: 99 }, { reason_id: 'Bạn chưa chọn lý do.' }],
  [{ reason_id: REPORT_REASON.other, note: ' ' }, { note: 'Bạn hãy mô tả vấn đề của tin này.' }],
  [{ note: 'a'.repeat(501) }, { note: 'Mô tả dài tối đa 500 ký tự.' }],
])('a bad report is refused with its cause (%#)', async (change, fields) => {
  const [id] = await server.publish({});
  expect((await report(id, change)).body.fields).toEqual(fields);
  expect(await stored()).toEqual([]);
});

test('an unknown listing, or one’s own, cannot be reported', async () => {
  const user = await server.signUp();
  const [id] = await server.publish({ user_id: user.id });
  expect((await report(id + 1)).status).toBe(404);
  expect((await report(id, {}, user)).body.code).toBe('own_listing');
});

test('an address sends ten reports an hour, whatever it calls itself', async () => {
  const [id] = await server.publish({});
  const send = () => report(id, { client_id: randomUUID() });
  const answers = await Promise.all(Array.from({ length: 11 }, send));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await report(id, {}, { address: '203.0.113.8' })).status).toBe(200);

  server.advance(HOUR_MS);
  expect((await send()).status).toBe(200);
});

test('a user’s reports are in their download, and go with their account', async () => {
  const [id] = await server.publish({});
  const user = await server.signUp();
  await report(id, { note: 'Đòi cọc' }, user);
  await report(id);

  expect(await reportPersonalData.export(server.context, user.id)).toMatchObject([
    { listing_id: id, reason: 'Có dấu hiệu lừa đảo', note: 'Đòi cọc' },
  ]);
  await reportPersonalData.erase(server.context, user.id);
  expect(await stored()).toMatchObject([{ user_id: null }]);
});
