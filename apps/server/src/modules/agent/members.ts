import {
  type AgentMember,
  formatExactPrice,
  type MemberSettings,
  PATH,
  type ParentAgent,
} from '@chophien/domain';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found, notFound } from '../../platform/http/apiError';
import { users } from '../account';
import { agentMembers, parentOf } from '../agentLink';
import { spentThisMonth } from '../commission';
import { isLive, listings } from '../listing';
import { notify } from '../notification';
import { wallets } from '../wallet';
import { agencies } from './tables';
import { releaseMembers, withBoth } from './unlink';

export async function listMembers(context: Context, agentId: number): Promise<AgentMember[]> {
  const { db, now } = context;
  const rows = await db()
    .select({
      id: users.id,
      name: users.full_name,
      phone: users.phone,
      is_suspended: sql<boolean>`${users.suspended_at} is not null`,
      label: agentMembers.label,
      spending_limit: agentMembers.spending_limit,
      joined_at: agentMembers.joined_at,
      main_balance: wallets.main,
      live_listings: db().$count(listings, and(eq(listings.user_id, users.id), isLive(now()))),
    })
    .from(agentMembers)
    .innerJoin(users, eq(users.id, agentMembers.user_id))
    .leftJoin(wallets, eq(wallets.user_id, users.id))
    .where(eq(agentMembers.agent_id, agentId))
    .orderBy(agentMembers.joined_at, users.id);
  const spent = await spentThisMonth(
    context,
    rows.map(({ id }) => id),
  );

  return rows.map((row) => ({
    ...row,
    phone: row.phone ?? '',
    main_balance: row.main_balance ?? 0,
    spent_this_month: spent.get(row.id) ?? 0,
    joined_at: row.joined_at.toISOString(),
  }));
}

export async function agentContactOf({ db }: Context, id: number) {
  const [row] = await db()
    .select({ name: agencies.name, full_name: users.full_name, phone: users.phone })
    .from(agencies)
    .innerJoin(users, eq(users.id, agencies.id))
    .where(eq(agencies.id, id));
  return { ...found(row), id, phone: row?.phone ?? '' };
}

export async function describeParent(context: Context, id: number): Promise<ParentAgent | null> {
  const link = await parentOf(context, id);
  if (!link) return null;
  return {
    ...(await agentContactOf(context, link.agent_id)),
    spending_limit: link.spending_limit,
    spent_this_month: (await spentThisMonth(context, [id])).get(id) ?? 0,
    joined_at: link.joined_at.toISOString(),
  };
}

export function updateMember(
  context: Context,
  agentId: number,
  { user_id, ...settings }: MemberSettings & { user_id: number },
): Promise<void> {
  return withBoth(context, [agentId, user_id], async () => {
    const link = await parentOf(context, user_id);
    if (link?.agent_id !== agentId) throw notFound();
    await context.db().update(agentMembers).set(settings).where(eq(agentMembers.user_id, user_id));

    const limit = settings.spending_limit;
    if (limit === link.spending_limit) return;
    await notify(context, {
      user_id,
      kind: 'invite',
      title: 'Đại lý đã đổi hạn mức chi của bạn',
      body:
        limit === null
          ? 'Bạn không còn bị giới hạn mức chi.'
          : `Hạn mức mỗi tháng hiện là ${formatExactPrice(limit)}.`,
      url: PATH.agent,
    });
  });
}

export function removeMember(context: Context, agentId: number, memberId: number): Promise<void> {
  return withBoth(context, [agentId, memberId], async () => {
    if ((await releaseMembers(context, agentId, memberId)) === 0) throw notFound();
  });
}
