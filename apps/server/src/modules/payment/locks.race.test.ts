import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { receive } from './receive';
import { dismissReceipt } from './review';

const server = await startTestServer();
const { context } = server;

/** The advisory locks that `work` holds when it ends. */
function locksOf(work) {
  return context.transaction(async () => {
    await work();
    const { rows } = await context.db().execute(sql`
      select objid from pg_locks
      where locktype = 'advisory' and coalesce(pid, pg_backend_pid()) = pg_backend_pid()`);
    return rows.map(({ objid }) => objid).join();
  });
}

const reported = (source, provider, key) =>
  locksOf(() =>
    receive(context, { source, provider, key, amount: 10_000, reference: key, content: '' }),
  );

test('reports wait for each other only where they may be of one payment', async () => {
  const staff = await server.signUpStaff();
  const dismissed = (id) => locksOf(() => dismissReceipt(context, id, 'Không rõ', staff.id));
  const order = await reported('momo', 'momo', 'a');
  const bank = await reported('sepay', 'vietqr', 'b');

  expect(new Set([order, bank, await reported('momo', 'momo', 'c'), '']).size).toBe(4);
  expect(await reported('payos', 'payos', 'd')).toBe(bank);
  expect([await dismissed(1), await dismissed(2)]).toEqual([order, bank]);
});
