import type { Balances } from '@chophien/domain';
import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { wallets } from './tables';

export async function balancesOf({ db }: Context, userId: number): Promise<Balances> {
  const [wallet] = await db()
    .select({ main: wallets.main, promotional: wallets.promotional })
    .from(wallets)
    .where(eq(wallets.user_id, userId));
  return wallet ?? { main: 0, promotional: 0 };
}

/** Opens and locks these wallets, by ascending id, until the caller's transaction ends. */
export async function lockWallets({ db }: Context, userIds: number[]) {
  const ids = [...new Set(userIds)].sort((a, b) => a - b);
  if (ids.length === 0) return [];

  await db()
    .insert(wallets)
    .values(ids.map((user_id) => ({ user_id })))
    .onConflictDoNothing();
  return db()
    .select()
    .from(wallets)
    .where(inArray(wallets.user_id, ids))
    .orderBy(wallets.user_id)
    .for('no key update');
}
