import { AGENCY, AGENT_REFUSAL, type Agency, type AgencyForm, USER_TYPE } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { updateUser, withUser } from '../account';
import { parentOf } from '../agentLink';
import { earnedRankOf } from '../loyalty';
import { findAgency, toAgency, updateAgency } from './agencies';
import { agencies } from './tables';
import { releaseMembers } from './unlink';

const isAgent = () => brokenRule(AGENT_REFUSAL.isAgent, 'Bạn đang là đại lý.');

/** Its invites go with it. */
export async function removeAgency({ db }: Context, id: number): Promise<void> {
  await db().delete(agencies).where(eq(agencies.id, id));
}

export function askToUpgrade(context: Context, id: number, form: Partial<AgencyForm>) {
  return withUser(context, id, async (user): Promise<Agency> => {
    const earlier = await findAgency(context, id);
    if (earlier?.status === 'active') throw isAgent();
    if (earlier && earlier.status !== 'rejected') {
      throw brokenRule(AGENT_REFUSAL.alreadyAsked, 'Bạn đã gửi yêu cầu làm đại lý.');
    }
    if (await parentOf(context, id)) {
      throw brokenRule(AGENT_REFUSAL.hasParent, 'Bạn cần rời đại lý hiện tại trước khi đăng ký.');
    }

    await removeAgency(context, id);
    const [row] = await context
      .db()
      .insert(agencies)
      .values({
        id,
        name: form.name ?? user.full_name,
        description: form.description ?? '',
        status: 'pending',
        requested_at: new Date(context.now()),
      })
      .returning();
    return toAgency(found(row));
  });
}

export function withdrawUpgrade(context: Context, id: number): Promise<void> {
  return withUser(context, id, async () => {
    if ((await findAgency(context, id))?.status === 'active') throw isAgent();
    await removeAgency(context, id);
  });
}

/** Nobody with an approved request can have joined an agent, so agents do not nest. */
export function acceptUpgrade(context: Context, id: number): Promise<Agency> {
  return withUser(context, id, async () => {
    const agency = await findAgency(context, id);
    if (agency?.status === 'active') return toAgency(agency);
    if (agency?.status !== 'approved') {
      throw brokenRule(AGENT_REFUSAL.notApproved, 'Bạn chưa có yêu cầu làm đại lý nào được duyệt.');
    }

    await updateUser(context, id, { user_type_id: USER_TYPE.agent });
    return updateAgency(context, id, {
      status: 'active',
      accepted_at: new Date(context.now()),
      terms_version: AGENCY.termsVersion,
    });
  });
}

export function goBack(context: Context, id: number): Promise<void> {
  return withUser(context, id, async ({ user_type_id }) => {
    if (user_type_id !== USER_TYPE.agent) {
      throw brokenRule(
        AGENT_REFUSAL.notAgent,
        'Hạng được tính theo chi tiêu nên không tự đổi được.',
      );
    }
    await releaseMembers(context, id);
    await removeAgency(context, id);
    await updateUser(context, id, { user_type_id: await earnedRankOf(context, id) });
  });
}
