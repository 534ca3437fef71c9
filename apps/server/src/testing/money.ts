import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { users } from '../modules/account';
import { mainOf, moveMoney, promotionalOf, SYSTEM } from '../modules/wallet';
import type { Context } from '../platform/context';

/** Users who cannot log in, which is much quicker than signing up. */
export async function addUsers({ db, now }: Context, count: number): Promise<number[]> {
  const created_at = new Date(now());
  const rows = await db()
    .insert(users)
    .values(Array.from({ length: count }, () => ({ full_name: 'Khách', created_at })))
    .returning({ id: users.id });
  return rows.map(({ id }) => id);
}

/** Puts money in a wallet as a gift, which needs no deposit behind it. */
export function giveMoney(context: Context, userId: number, main: number, promotional = 0) {
  return moveMoney(context, {
    key: randomUUID(),
    type: 'bonus',
    description: 'Quà tặng',
    entries: [
      { account: mainOf(userId), amount: main },
      { account: promotionalOf(userId), amount: promotional },
      { account: SYSTEM.promotion, amount: -main - promotional },
    ],
  });
}

/** Runs raw statements in one transaction. Answers the database's own refusal, if there is one. */
export function refusalOf(context: Context, ...statements: string[]): Promise<string | null> {
  return context
    .transaction(async () => {
      for (const statement of statements) await context.db().execute(sql.raw(statement));
      return null;
    })
    .catch((error: Error) => (error.cause instanceof Error ? error.cause : error).message);
}
