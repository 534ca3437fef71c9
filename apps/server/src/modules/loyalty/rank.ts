import {
  PATH,
  RANK_MONTHS,
  rankDiscountPercent,
  rankForSpend,
  USER_TYPE,
  USER_TYPES,
  type UserTypeId,
} from '@chophien/domain';
import { and, eq, gt, lte, sum } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { notify } from '../notification';
import { loyaltySpends } from './tables';

async function userTypeOf({ db }: Context, userId: number): Promise<UserTypeId> {
  const [user] = await db()
    .select({ type: users.user_type_id })
    .from(users)
    .where(eq(users.id, userId));
  return user?.type ?? USER_TYPE.basic;
}

export async function discountPercentOf(context: Context, userId: number): Promise<number> {
  return rankDiscountPercent(await userTypeOf(context, userId));
}

/** The spend that counts now; with `lapsingBy`, the part of it that stops counting by then. */
export async function rankSpendOf({ db, now }: Context, userId: number, lapsingBy?: Date) {
  const [row] = await db()
    .select({ spend: sum(loyaltySpends.amount).mapWith(Number) })
    .from(loyaltySpends)
    .where(
      and(
        eq(loyaltySpends.user_id, userId),
        gt(loyaltySpends.counts_until, new Date(now())),
        lapsingBy && lte(loyaltySpends.counts_until, lapsingBy),
      ),
    );
  return row?.spend ?? 0;
}

export async function earnedRankOf(context: Context, userId: number): Promise<UserTypeId> {
  return rankForSpend(await rankSpendOf(context, userId));
}

function rankNews(from: UserTypeId, to: UserTypeId) {
  const { title } = USER_TYPES[to];
  if (to > from) {
    const body = `Từ bây giờ bạn được giảm ${rankDiscountPercent(to)}% khi mua dịch vụ.`;
    return { title: `Bạn đã lên hạng ${title}`, body };
  }
  return {
    title: `Hạng của bạn hiện là ${title}`,
    body: `Chi tiêu ${RANK_MONTHS} tháng gần nhất không còn đủ mức của hạng ${USER_TYPES[from].title}.`,
  };
}

/** Brings the rank in line with the spend. The caller holds the user's lock. */
export async function settleRank(context: Context, userId: number): Promise<void> {
  const from = await userTypeOf(context, userId);
  if (from === USER_TYPE.agent) return;
  const to = await earnedRankOf(context, userId);
  if (to === from) return;

  await context.db().update(users).set({ user_type_id: to }).where(eq(users.id, userId));
  await notify(context, {
    user_id: userId,
    kind: 'money',
    url: PATH.loyalty,
    ...rankNews(from, to),
  });
}
