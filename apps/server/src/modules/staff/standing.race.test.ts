import { and, eq, isNull } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { users } from '../account';

const server = await startTestServer();

test.each([
  ['setUserRole', { role: 'user' }],
  ['suspendUser', { reason: 'Cùng một lúc' }],
])('two administrators who %s each other at once leave one', async (name, input) => {
  const [one, other] = [await server.signUpStaff(), await server.signUpStaff()];

  await Promise.all([
    server.call(name, { ...input, id: other.id }, one),
    server.call(name, { ...input, id: one.id }, other),
  ]);

  const inOffice = and(eq(users.role, 'administrator'), isNull(users.suspended_at));
  expect(await server.context.db().$count(users, inOffice)).toBe(1);
});

test('of two edits from one version, one is kept and the other is told', async () => {
  const admin = await server.signUpStaff();
  const { id } = await server.ok('createCollection', { title: 'Ban đầu', listing_ids: [] }, admin);

  const answers = await Promise.all(
    ['Bản một', 'Bản hai'].map((title) =>
      server.call('updateCollection', { id, version: 1, title, listing_ids: [] }, admin),
    ),
  );

  expect(answers.map(({ body }) => body.code ?? 'saved').sort()).toEqual([
    'edit_conflict',
    'saved',
  ]);
});
