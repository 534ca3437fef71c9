import { calls } from '@chophien/api/contract';
import { DAY_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { recordAction } from './record';
import { auditLog } from './tables';

const server = await startTestServer();
const { db } = server.context;

const NOTICE = {
  title: 'Bảo trì',
  summary: 'Đêm nay',
  body: '',
  placement: 'login',
  tone: 'caution',
  starts_at: 'now',
  ends_at: '2026-03-09T17:00:00Z',
};

test('an action is logged in words, a refused one is not, and the log can be filtered', async () => {
  const admin = await server.signUpStaff();
  const { id } = await server.ok('createNotice', NOTICE, admin);
  expect((await server.call('updateNotice', { ...NOTICE, id, version: 9 }, admin)).status).toBe(
    400,
  );
  // Half past midnight in Vietnam, and still the day before in UTC.
  server.advance(DAY_MS * (14.5 / 24));
  await server.ok('unpublishNotice', { id }, admin);

  const read = async (filters) => (await server.ok('getAuditLog', filters, admin)).items;
  const target = { label: 'Thông báo “Bảo trì”', url: `/admin/notices?id=${id}` };
  const actor = { id: admin.id, name: admin.full_name };
  const [taken, made, ...others] = await read();
  expect(others).toEqual([]);
  expect(taken).toMatchObject({ action: 'Gỡ thông báo chung', actor, target, details: [] });
  expect(made).toMatchObject({
    action: 'Tạo thông báo chung',
    actor,
    target,
    created_at: '2026-03-02T03:00:00.000Z',
  });
  expect(made.details.map(({ label, value }) => `${label}: ${value}`)).toEqual([
    'Tiêu đề: Bảo trì',
    'Tóm tắt: Đêm nay',
    'Nội dung: Không có',
    'Vị trí: Trang đăng nhập',
    'Màu: Vàng',
    'Bắt đầu: Ngay',
    'Kết thúc: 00:00 10/03/2026',
  ]);

  expect(await read({ from: '2026-03-03' })).toEqual([taken]);
  expect(await read({ to: '2026-03-02' })).toEqual([made]);
  expect(await read({ action: made.action, actor_id: admin.id })).toEqual([made]);
  expect(await read({ actor_id: admin.id + 1 })).toEqual([]);
  expect(await server.ok('getAuditChoices', {}, admin)).toEqual({
    actors: [actor],
    actions: [taken.action, made.action],
  });
});

test('a change whose entry cannot be written is undone', async () => {
  const admin = await server.signUpStaff();
  await db().execute(sql`alter table audit_log add constraint broken check (false)`);
  const { status } = await server.call('createNotice', NOTICE, admin);
  await db().execute(sql`alter table audit_log drop constraint broken`);

  expect(status).toBe(500);
  expect((await server.ok('getEditedNotices', {}, admin)).total).toBe(0);
});

test('an entry holds no secret at any depth, and cannot be changed or removed', async () => {
  const input = {
    id: 7,
    password: 'a',
    reason: `\0${'😀'.repeat(600)}`,
    account: { api_key: 'b', access_token: 'c', name: 'd' },
  };
  await recordAction(server.context, { actorId: null, call: calls.suspendUser, input, output: {} });

  for (const change of [
    'update audit_log set action = 1',
    'delete from audit_log',
    'truncate audit_log',
  ]) {
    await expect(db().execute(sql.raw(change))).rejects.toMatchObject({
      cause: { message: 'The audit log is append-only' },
    });
  }
  expect(await db().select().from(auditLog)).toMatchObject([
    { target_kind: 'users', target_id: '7' },
  ]);
  expect((await db().select().from(auditLog))[0].input).toEqual([
    ['reason', `${'😀'.repeat(500)}…`],
    ['account', { name: 'd' }],
  ]);
});
