import { expect, test } from 'vitest';
import { openDemoLogins } from './demoLogins';
import { hashPassword, updateUser } from './modules/account';
import { DEMO_ROLES } from './modules/demo';
import { startTestServer } from './testing';

const server = await startTestServer();

test('a demo login is open only while it has the published password', async () => {
  const { phone, password } = DEMO_ROLES.administrator;
  const { id } = await server.signUp();
  await updateUser(server.context, id, { phone });
  expect(await openDemoLogins(server.context)).toEqual([]);

  await updateUser(server.context, id, { password_hash: await hashPassword(password) });
  expect(await openDemoLogins(server.context)).toEqual([phone]);
});
