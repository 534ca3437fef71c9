import { desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { pointEntries } from './tables';

type NewPointEntry = Omit<typeof pointEntries.$inferInsert, 'balance_after' | 'created_at'>;

export async function pointsOf({ db }: Context, userId: number): Promise<number> {
  const [last] = await db()
    .select({ balance: pointEntries.balance_after })
    .from(pointEntries)
    .where(eq(pointEntries.user_id, userId))
    .orderBy(desc(pointEntries.id))
    .limit(1);
  return last?.balance ?? 0;
}

/** The caller holds the user's lock. */
export async function addPoints(context: Context, entry: NewPointEntry): Promise<void> {
  if (entry.points === 0) return;
  const balance_after = (await pointsOf(context, entry.user_id)) + entry.points;
  await context
    .db()
    .insert(pointEntries)
    .values({ ...entry, balance_after, created_at: new Date(context.now()) });
}
