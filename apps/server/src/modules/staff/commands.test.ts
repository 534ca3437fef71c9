import { afterAll, expect, test, vi } from 'vitest';
import { startTestServer } from '../../testing';
import { hasUsers } from '../account';
import { createAdministratorCommand, grantCommand, revokeCommand } from './commands';

const server = await startTestServer();
const { context } = server;
const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
vi.spyOn(console, 'log').mockImplementation(() => {});
afterAll(() => vi.restoreAllMocks());

const password = 'mật khẩu rất dài';
const create = (phone, name = 'Võ Thanh Mai', typed = password) =>
  createAdministratorCommand(context, [phone, name], async () => typed);

async function expectRefusal(command, cause) {
  expect(await command).toBe(1);
  expect(errors.mock.lastCall[0]).toContain(cause);
}

test('the first administrator can log in, roles come and go, and all of it is logged', async () => {
  expect(await create('+84 912 345 678')).toBe(0);
  const admin = await server.ok('logIn', { phone: '0912345678', password });
  const user = await server.signUp();

  expect(await grantCommand(context, [user.phone, 'Moderator'])).toBe(0);
  await expectRefusal(grantCommand(context, [user.phone, 'moderator']), 'already');
  expect(await revokeCommand(context, [user.phone])).toBe(0);
  await expectRefusal(revokeCommand(context, ['0912345678']), 'only administrator');
  await expectRefusal(create('0912345678'), 'pnpm cli grant');

  const { items } = await server.ok('getAuditLog', {}, admin);
  expect(items.map(({ actor, details }) => [actor, details[0].value])).toEqual([
    [null, 'Người dùng'],
    [null, 'Kiểm duyệt viên'],
    [null, 'Quản trị viên'],
  ]);
});

test('bad arguments are named, and make no account', async () => {
  await expectRefusal(create('12345'), 'not a Vietnamese mobile number');
  await expectRefusal(create('0912345678', ' '), 'name');
  await expectRefusal(create('0912345678', 'Mai', 'ngắn'), '8 to 128');
  await expectRefusal(create('0912345678', 'Mai', null), 'differ');
  await expectRefusal(grantCommand(context, ['0912345678', 'king']), 'moderator or administrator');
  await expectRefusal(revokeCommand(context, ['0912345678']), 'No account');
  expect(await hasUsers(context)).toBe(false);
});
