import {
  firstDayOfPeriod,
  formatExactPrice,
  momentsOfDay,
  SPENDING_LIMIT_REACHED,
} from '@chophien/domain';
import { and, eq, gte, inArray, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { agentMembers, parentOf } from '../agentLink';
import { invoices } from '../invoice';
import { memberInvoices } from './tables';

/** What each paid under their present agent this month, less refunds. Nothing spent has no entry. */
export async function spentThisMonth({ db, now }: Context, userIds: readonly number[]) {
  const { user_id, agent_id, invoice_id, paid_at } = memberInvoices;
  const since = momentsOfDay(firstDayOfPeriod('month', now())).first;

  const rows = await db()
    .select({ user_id, spent: sql`sum(${invoices.total} - ${invoices.refunded})`.mapWith(Number) })
    .from(memberInvoices)
    .innerJoin(invoices, eq(invoices.id, invoice_id))
    .innerJoin(
      agentMembers,
      and(eq(agentMembers.user_id, user_id), eq(agentMembers.agent_id, agent_id)),
    )
    .where(and(inArray(user_id, [...userIds]), gte(paid_at, since)))
    .groupBy(user_id);
  return new Map(rows.map((row) => [row.user_id, row.spent]));
}

/** It holds against parallel purchases when the caller has locked the user. */
export async function assertWithinLimit(context: Context, userId: number, total: number) {
  const limit = (await parentOf(context, userId))?.spending_limit ?? null;
  if (limit === null) return;

  const spent = (await spentThisMonth(context, [userId])).get(userId) ?? 0;
  const left = Math.max(0, limit - spent);
  if (total <= left) return;

  const message = `Đơn ${formatExactPrice(total)} vượt hạn mức ${formatExactPrice(limit)} mỗi tháng do đại lý đặt. Tháng này bạn còn được chi ${formatExactPrice(left)}. Bạn hãy mua ít hơn hoặc nhờ đại lý tăng hạn mức.`;
  throw brokenRule(SPENDING_LIMIT_REACHED, message);
}
