import {
  AGENT_REFUSAL,
  type AgentInviteStatus,
  formatPhone,
  PATH,
  type ReceivedInvite,
} from '@chophien/domain';
import { and, desc, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found, notFound } from '../../platform/http/apiError';
import { isSuspended, readUser, users } from '../account';
import { agentMembers, parentOf } from '../agentLink';
import { notify } from '../notification';
import { findAgency, isOpenInvite } from './agencies';
import { assertRoomForMember, toSentInvite } from './invites';
import { agentContactOf } from './members';
import { isInviteFor } from './ownership';
import { agentInvites, type InviteRow } from './tables';
import { withBoth } from './unlink';

const SHOWN_INVITES = 50;

const WHY_CLOSED: Record<AgentInviteStatus, string | null> = {
  pending: null,
  accepted: 'Lời mời này đã được chấp nhận.',
  rejected: 'Lời mời này đã bị từ chối.',
  cancelled: 'Lời mời này đã được thu hồi.',
  expired: 'Lời mời này đã hết hạn.',
};

export async function readInvite({ db }: Context, id: number): Promise<InviteRow> {
  const [row] = await db().select().from(agentInvites).where(eq(agentInvites.id, id));
  return found(row);
}

export async function toReceivedInvite(context: Context, row: InviteRow): Promise<ReceivedInvite> {
  const { phone, label, ...invite } = toSentInvite(context, row);
  return { ...invite, agent: await agentContactOf(context, row.agent_id) };
}

export async function listReceivedInvites(context: Context, userId: number) {
  const rows = await context
    .db()
    .select({ invite: agentInvites })
    .from(agentInvites)
    .innerJoin(users, eq(users.id, agentInvites.agent_id))
    .where(
      and(await isInviteFor(context, userId), isOpenInvite(context), isNull(users.suspended_at)),
    )
    .orderBy(desc(agentInvites.id))
    .limit(SHOWN_INVITES);

  const items: ReceivedInvite[] = [];
  for (const { invite } of rows) items.push(await toReceivedInvite(context, invite));
  return items;
}

/** Gives an open invite its last status and runs `work`, with the caller and the agent locked. */
async function close(
  context: Context,
  { id, callerId, status }: { id: number; callerId: number; status: InviteRow['status'] },
  work?: (invite: InviteRow) => Promise<void>,
): Promise<void> {
  const { agent_id } = await readInvite(context, id);
  await withBoth(context, [callerId, agent_id], async () => {
    const invite = await readInvite(context, id);
    const refusal = WHY_CLOSED[toSentInvite(context, invite).status];
    if (refusal) throw brokenRule(AGENT_REFUSAL.inviteClosed, refusal);

    await context.db().update(agentInvites).set({ status }).where(eq(agentInvites.id, id));
    await work?.(invite);
  });
}

async function assertFreeToJoin(context: Context, userId: number): Promise<void> {
  if (await parentOf(context, userId)) {
    throw brokenRule(AGENT_REFUSAL.hasParent, 'Bạn cần rời đại lý hiện tại trước khi nhận lời.');
  }
  const own = await findAgency(context, userId);
  if (own?.status === 'active') {
    throw brokenRule(AGENT_REFUSAL.isAgent, 'Đại lý không thể làm thành viên của đại lý khác.');
  }
  if (own && own.status !== 'rejected') {
    throw brokenRule(
      AGENT_REFUSAL.alreadyAsked,
      'Bạn cần rút yêu cầu làm đại lý trước khi nhận lời.',
    );
  }
}

export function acceptInvite(context: Context, userId: number, id: number): Promise<void> {
  return close(
    context,
    { id, callerId: userId, status: 'accepted' },
    async ({ agent_id, label }) => {
      if (await isSuspended(context, agent_id)) {
        throw brokenRule(AGENT_REFUSAL.inviteClosed, 'Đại lý này đang tạm ngừng hoạt động.');
      }
      await assertFreeToJoin(context, userId);
      await assertRoomForMember(context, agent_id);

      const joined_at = new Date(context.now());
      await context
        .db()
        .insert(agentMembers)
        .values({ user_id: userId, agent_id, label, joined_at });
      // An invite to another of their phones would let them back in after a removal.
      await context
        .db()
        .update(agentInvites)
        .set({ status: 'cancelled' })
        .where(
          and(
            eq(agentInvites.agent_id, agent_id),
            isOpenInvite(context),
            await isInviteFor(context, userId),
          ),
        );
      await notify(context, {
        user_id: agent_id,
        kind: 'invite',
        title: `${(await readUser(context, userId)).full_name} đã nhận lời mời`,
        body: 'Bạn có thể đăng tin và chuyển tiền cho thành viên này.',
        url: PATH.members,
      });
    },
  );
}

export function rejectInvite(context: Context, userId: number, id: number): Promise<void> {
  return close(context, { id, callerId: userId, status: 'rejected' }, ({ agent_id, phone }) =>
    notify(context, {
      user_id: agent_id,
      kind: 'invite',
      title: 'Lời mời bị từ chối',
      body: `Số ${formatPhone(phone)} không nhận lời làm thành viên.`,
      url: PATH.invitations,
    }),
  );
}

export async function cancelInvite(context: Context, agentId: number, id: number): Promise<void> {
  if ((await readInvite(context, id)).agent_id !== agentId) throw notFound();
  await close(context, { id, callerId: agentId, status: 'cancelled' });
}
