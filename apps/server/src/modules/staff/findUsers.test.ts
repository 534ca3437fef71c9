import { foldText } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { getImportAccountId, otherPhones, USER_WORDS, users } from '../account';

const server = await startTestServer();

async function setScene(full_name) {
  const db = server.context.db();
  const [{ id }] = await db
    .insert(users)
    .values({
      full_name,
      phone: '0362345678',
      email: 'thuy.dang-90@example.com',
      created_at: new Date(0),
    })
    .returning();
  await db.insert(otherPhones).values({ user_id: id, phone: '0987000111' });
  const staff = await server.signUpStaff('moderator');
  return {
    id,
    find: async (q) =>
      (await server.ok('getManagedUsers', { q }, staff)).items.map((user) => user.id),
  };
}

test('a user is found by name, phone or e-mail in any spelling', async () => {
  const { id, find } = await setScene('Đặng Thị Thủy');
  await getImportAccountId(server.context);
  const names = ['dang thi thuy', 'THUỶ ĐẶNG', 'Đặng'.normalize('NFD'), 'dang th'];
  const phones = ['+84 36 234 5678', '0166.234.5678', '0987-000-111', '036 23', '+84 362', '3623'];

  for (const q of [...names, ...phones, ' Thuy.Dang-90@EXAMPLE.com', 'thuy.dang'])
    expect(await find(q), q).toEqual([id]);
  for (const q of ['Đặng Lan', '0987000112', 'Tin tổng hợp', '%', "' | !"])
    expect(await find(q), q).toEqual([]);
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', maxLength: 12 }), async (noise) => {
      expect(await find(`${noise} zzz`)).toEqual([]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('the words that are searched are those of the index', async () => {
  const { db, transaction } = server.context;
  const plan = await transaction(async () => {
    await db().execute(sql`set local enable_seqscan = off`);
    return db().execute(sql`explain select id from users where ${USER_WORDS} @@ 'lan:*'::tsquery`);
  });
  expect(JSON.stringify(plan.rows)).toContain('users_by_words');
});

test('the database folds every Vietnamese letter as the query does', async () => {
  const letters = 'ăâêôơưđ àáảãạ ằắẳẵặ ầấẩẫậ èéẻẽẹ ềếểễệ ìíỉĩị òóỏõọ ồốổỗộ ờớởỡợ ùúủũụ ừứửữự ỳýỷỹỵ';
  const { id, find } = await setScene(`${letters} X${letters.toUpperCase().replaceAll(' ', '')}`);
  expect(await find(foldText(`${letters} x${letters.replaceAll(' ', '')}`))).toEqual([id]);
});
