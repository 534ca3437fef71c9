import {
  type FreeServices,
  REWARD_REFUSAL,
  rankMonthlyPushUps,
  vietnamDay,
} from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { lockUser, users } from '../account';
import { grantAllowance } from '../promotion';
import { monthlyClaims } from './tables';

const monthOf = (time: number) => vietnamDay(time).slice(0, 'YYYY-MM'.length);

export async function monthlyPushUpsOf(
  { db, now }: Context,
  userId: number,
): Promise<FreeServices['monthly_push_ups']> {
  const [row] = await db()
    .select({ rank: users.user_type_id, claimed: monthlyClaims.count })
    .from(users)
    .leftJoin(
      monthlyClaims,
      and(eq(monthlyClaims.user_id, users.id), eq(monthlyClaims.month, monthOf(now()))),
    )
    .where(eq(users.id, userId));
  const { rank, claimed } = found(row);
  return { count: claimed ?? rankMonthlyPushUps(rank), is_claimed: claimed !== null };
}

export function claimMonthlyPushUps(context: Context, userId: number): Promise<void> {
  const now = context.now();
  const month = monthOf(now);

  return context.transaction(async () => {
    await lockUser(context, userId);
    const { count, is_claimed } = await monthlyPushUpsOf({ ...context, now: () => now }, userId);
    if (is_claimed) {
      throw brokenRule(REWARD_REFUSAL.claimed, 'Bạn đã nhận lượt đẩy tin của tháng này.');
    }
    if (count === 0) {
      throw brokenRule(REWARD_REFUSAL.notEarned, 'Hạng của bạn chưa có lượt đẩy tin hằng tháng.');
    }

    await context.db().insert(monthlyClaims).values({ user_id: userId, month, count });
    const key = `reward:monthly:${userId}:${month}`;
    await grantAllowance(context, { userId, kind: 'push_up', count, key });
  });
}
