import { AGENT_REFUSAL, type AgencyRequest, type AgencyStatus, PATH } from '@chophien/domain';
import { and, asc, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, invalidInput } from '../../platform/http/apiError';
import { lockUser, users } from '../account';
import { agentMembers } from '../agentLink';
import { isLive, listings } from '../listing';
import { notify } from '../notification';
import { findAgency, toAgency, updateAgency } from './agencies';
import { agencies } from './tables';

export function countAgencies({ db }: Context, status: AgencyStatus): Promise<number> {
  return db().$count(agencies, eq(agencies.status, status));
}

export async function listAgencies(
  context: Context,
  { status, limit, offset }: { status: AgencyStatus; limit: number; offset: number },
) {
  const { db, now } = context;
  const rows = await db()
    .select({
      agency: agencies,
      user: { full_name: users.full_name, phone: users.phone, created_at: users.created_at },
      live_listings: db().$count(listings, and(eq(listings.user_id, users.id), isLive(now()))),
      member_count: db().$count(agentMembers, eq(agentMembers.agent_id, users.id)),
    })
    .from(agencies)
    .innerJoin(users, eq(users.id, agencies.id))
    .where(eq(agencies.status, status))
    .orderBy((status === 'pending' ? asc : desc)(agencies.requested_at), agencies.id)
    .limit(limit)
    .offset(offset);

  const items = rows.map(
    ({ agency, user, ...counts }): AgencyRequest => ({
      ...toAgency(agency),
      ...counts,
      full_name: user.full_name,
      phone: user.phone ?? '',
      joined_at: user.created_at.toISOString(),
    }),
  );
  return { items, total: await countAgencies(context, status) };
}

interface Decision {
  id: number;
  /** Of the request that staff read, which may since have been withdrawn and made anew. */
  requested_at: string;
  approve: boolean;
  reason?: string;
}

const APPROVED = {
  title: 'Yêu cầu làm đại lý đã được duyệt',
  body: 'Bạn hãy đọc và đồng ý với điều khoản để bắt đầu.',
};

export function decideAgency(context: Context, staffId: number, decision: Decision) {
  const { id, requested_at, approve, reason = null } = decision;
  if (!approve && !reason) throw invalidInput({ reason: 'Bạn chưa nhập lý do.' });
  if (id === staffId) {
    throw brokenRule(AGENT_REFUSAL.ownRequest, 'Yêu cầu của bạn cần một nhân viên khác xét.');
  }

  return context.transaction(async () => {
    await lockUser(context, id);
    const agency = await findAgency(context, id);
    if (agency?.status !== 'pending' || +agency.requested_at !== Date.parse(requested_at)) {
      throw brokenRule(
        AGENT_REFUSAL.alreadyDecided,
        'Yêu cầu này đã được xét hoặc đã được rút lại.',
      );
    }

    const news = approve
      ? APPROVED
      : { title: 'Yêu cầu làm đại lý bị từ chối', body: `Lý do: ${reason}` };
    await notify(context, { user_id: id, kind: 'invite', url: PATH.agent, ...news });
    return updateAgency(context, id, { status: approve ? 'approved' : 'rejected', reason });
  });
}
