import { USER_TYPE } from '@chophien/domain';
import {
  SAMPLE_AGENCY,
  SAMPLE_AGENCY_ASKED,
  SAMPLE_AGENCY_REQUESTS,
  SAMPLE_AGENT_BRIEF,
  SAMPLE_AGENT_MEMBER,
  SAMPLE_AGENT_MEMBERS,
  SAMPLE_RECEIVED_INVITE,
  SAMPLE_SENT_INVITE,
  SAMPLE_SENT_INVITES,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list, listingPage } from './example';

export const agentExamples = {
  getAgentStatus: () => ({ agency: null }),
  changeUserType: ({ type }) => ({ agency: type === USER_TYPE.agent ? SAMPLE_AGENCY_ASKED : null }),
  withdrawUpgrade: () => ({}),
  acceptUpgrade: () => SAMPLE_AGENCY,
  getOwnAgency: () => SAMPLE_AGENCY,
  getAgencyRequests: ({ status }) => list(status === 'pending' ? SAMPLE_AGENCY_REQUESTS : []),
  decideAgency: ({ approve, reason = null }) => ({
    ...SAMPLE_AGENCY_ASKED,
    status: approve ? 'approved' : 'rejected',
    reason,
  }),

  getMembers: () => list(SAMPLE_AGENT_MEMBERS),
  getCompactMembers: () => list(SAMPLE_AGENT_MEMBERS.filter((member) => !member.is_suspended)),
  updateMember: () => ({}),
  removeMember: () => ({}),
  getParentAgent: () => ({ parent: null }),
  unlinkFromAgent: () => ({}),

  inviteMember: ({ phone, label }) => ({ ...SAMPLE_SENT_INVITE, phone, label }),
  getSentInvites: () => list(SAMPLE_SENT_INVITES),
  cancelInvite: () => ({}),
  getReceivedInvites: () => list([SAMPLE_RECEIVED_INVITE]),
  getInvite: ({ id }) => ({ ...SAMPLE_RECEIVED_INVITE, id }),
  acceptInvite: () => ({}),
  rejectInvite: () => ({}),

  getAgentBrief: ({ user_id }) => ({ ...SAMPLE_AGENT_BRIEF, user_id }),
  getAgentListings: listingPage,
} satisfies Partial<Examples>;

const { id, name, requested_at } = SAMPLE_AGENCY;

export const agentInputs: ExampleInputs = {
  changeUserType: { type: USER_TYPE.agent, name },
  decideAgency: { id, requested_at, approve: true },
  updateMember: { user_id: SAMPLE_AGENT_MEMBER.id, label: 'Quận 7', spending_limit: 2_000_000 },
  getAgentBrief: { user_id: id },
  getAgentListings: { user_id: id },
};
