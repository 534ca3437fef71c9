import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { findAgency } from './agencies';
import { listReceivedInvites } from './answers';
import { describeParent, listMembers } from './members';
import { isInviteFor } from './ownership';
import { agentInvites } from './tables';
import { leaveParent, releaseMembers } from './unlink';
import { removeAgency } from './upgrade';

export const agentPersonalData: PersonalData = {
  export: async (context, userId) => ({
    agency: (await findAgency(context, userId)) ?? null,
    parent: await describeParent(context, userId),
    members: await listMembers(context, userId),
    sent_invites: await context
      .db()
      .select()
      .from(agentInvites)
      .where(eq(agentInvites.agent_id, userId))
      .orderBy(agentInvites.id),
    received_invites: await listReceivedInvites(context, userId),
  }),

  async erase(context, userId) {
    await leaveParent(context, userId);
    await releaseMembers(context, userId);
    await removeAgency(context, userId);
    await context
      .db()
      .delete(agentInvites)
      .where(await isInviteFor(context, userId));
  },
};
