import { and, eq, gt, sum } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { members } from './tables';

export async function countUnreadMessages({ db }: Context, userId: number): Promise<number> {
  const [row] = await db()
    .select({ total: sum(members.unread) })
    .from(members)
    .where(and(eq(members.user_id, userId), gt(members.unread, 0)));
  return Number(row?.total ?? 0);
}
