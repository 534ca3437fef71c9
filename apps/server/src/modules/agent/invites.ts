import {
  AGENCY,
  AGENT_REFUSAL,
  type AgentInviteForm,
  DAY_MS,
  PATH,
  type SentInvite,
  vietnamDay,
} from '@chophien/domain';
import { and, desc, eq, gt, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, forbidden, found } from '../../platform/http/apiError';
import { findUserByPhone, withUser } from '../account';
import { parentOf } from '../agentLink';
import { notify } from '../notification';
import { countMembers, findAgency } from './agencies';
import { agentInvites, type InviteRow } from './tables';

export function toSentInvite({ now }: Context, row: InviteRow): SentInvite {
  const { id, phone, label, status, created_at, expires_at } = row;
  return {
    id,
    phone,
    label,
    status: status === 'pending' && expires_at.getTime() <= now() ? 'expired' : status,
    created_at: created_at.toISOString(),
    expires_at: expires_at.toISOString(),
  };
}

export async function assertRoomForMember(context: Context, agentId: number): Promise<void> {
  if ((await countMembers(context, agentId)) < AGENCY.maxMembers) return;
  throw brokenRule(
    AGENT_REFUSAL.tooManyMembers,
    `Đại lý đã có đủ ${AGENCY.maxMembers} thành viên.`,
  );
}

/** A refusal holds for as long as its invite would have, so that nobody is pestered. */
async function assertNotInvited({ db, now }: Context, agentId: number, phone: string) {
  const [earlier] = await db()
    .select()
    .from(agentInvites)
    .where(
      and(
        eq(agentInvites.agent_id, agentId),
        eq(agentInvites.phone, phone),
        inArray(agentInvites.status, ['pending', 'rejected']),
        gt(agentInvites.expires_at, new Date(now())),
      ),
    );
  if (!earlier) return;
  const message =
    earlier.status === 'pending'
      ? 'Bạn đã mời số này và lời mời vẫn đang chờ trả lời.'
      : `Số này đã từ chối. Bạn mời lại được sau ${AGENCY.inviteDays} ngày kể từ lần mời trước.`;
  throw brokenRule(AGENT_REFUSAL.alreadyInvited, message, 'phone');
}

/** The answer is the same whether the phone has no account, a free one, a parent or an agency. */
export function invite(context: Context, agentId: number, { phone, label }: AgentInviteForm) {
  return withUser(context, agentId, async () => {
    const agency = await findAgency(context, agentId);
    if (agency?.status !== 'active') throw forbidden();

    const holder = await findUserByPhone(context, phone);
    if (holder?.id === agentId) {
      throw brokenRule(AGENT_REFUSAL.ownPhone, 'Đây là số điện thoại của chính bạn.', 'phone');
    }
    // An agent knows only the main phones of its members.
    if (holder?.phone === phone && (await parentOf(context, holder.id))?.agent_id === agentId) {
      throw brokenRule(AGENT_REFUSAL.alreadyMember, 'Số này đã là thành viên của bạn.', 'phone');
    }
    await assertNotInvited(context, agentId, phone);
    await assertRoomForMember(context, agentId);

    const now = context.now();
    const [row] = await context
      .db()
      .insert(agentInvites)
      .values({
        agent_id: agentId,
        phone,
        label,
        status: 'pending',
        created_at: new Date(now),
        expires_at: new Date(now + AGENCY.inviteDays * DAY_MS),
      })
      .returning();
    const sent = toSentInvite(context, found(row));

    if (holder) {
      await notify(context, {
        user_id: holder.id,
        kind: 'invite',
        title: `Đại lý ${agency.name} mời bạn làm thành viên`,
        body: 'Nếu bạn nhận lời, đại lý sẽ đăng và quản lý được tin của bạn, xem số dư và đặt hạn mức chi cho bạn.',
        url: `${PATH.invitations}?id=${sent.id}`,
        once: `agent:invite:${agentId}:${vietnamDay(now)}`,
      });
    }
    return sent;
  });
}

export async function listSentInvites(
  context: Context,
  agentId: number,
  { limit, offset }: { limit: number; offset: number },
) {
  const isOwn = eq(agentInvites.agent_id, agentId);
  const rows = await context
    .db()
    .select()
    .from(agentInvites)
    .where(isOwn)
    .orderBy(desc(agentInvites.id))
    .limit(limit)
    .offset(offset);
  return {
    items: rows.map((row) => toSentInvite(context, row)),
    total: await context.db().$count(agentInvites, isOwn),
  };
}
