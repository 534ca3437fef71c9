import { AGENCY, DAY_MS, USER_TYPE, USER_TYPES } from '@chophien/domain';
import { invalidInput, notFound } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { shownListingsOf } from '../seller';
import { briefOf, findAgency, ownAgency, toAgency } from './agencies';
import {
  acceptInvite,
  cancelInvite,
  listReceivedInvites,
  readInvite,
  rejectInvite,
  toReceivedInvite,
} from './answers';
import { invite, listSentInvites } from './invites';
import { describeParent, listMembers, removeMember, updateMember } from './members';
import { decideAgency, listAgencies } from './review';
import { unlink } from './unlink';
import { acceptUpgrade, askToUpgrade, goBack, withdrawUpgrade } from './upgrade';

const REQUESTS: RateLimit = {
  name: 'agent-request',
  max: 5,
  windowMs: DAY_MS,
  reason: 'Bạn đã gửi yêu cầu làm đại lý quá nhiều lần.',
};

const INVITES: RateLimit = {
  name: 'agent-invite',
  max: AGENCY.invitesPerDay,
  windowMs: DAY_MS,
  reason: `Mỗi ngày bạn gửi được tối đa ${AGENCY.invitesPerDay} lời mời.`,
};

const done = (work: Promise<void>) => work.then(() => ({}));

export const agentHandlers = {
  async getAgentStatus(_input, context) {
    const row = await findAgency(context, context.user.id);
    return { agency: row ? toAgency(row) : null };
  },

  async changeUserType({ type, ...form }, context) {
    if (!(type in USER_TYPES)) throw invalidInput({ type: 'Không có loại tài khoản này.' });
    if (type !== USER_TYPE.agent) {
      await goBack(context, context.user.id);
      return { agency: null };
    }
    await spend(context, REQUESTS, context.user.id);
    return { agency: await askToUpgrade(context, context.user.id, form) };
  },

  withdrawUpgrade: (_input, context) => done(withdrawUpgrade(context, context.user.id)),

  acceptUpgrade({ id }, context) {
    if (id !== context.user.id) throw notFound();
    return acceptUpgrade(context, id);
  },

  getOwnAgency: (_input, context) => ownAgency(context, context.user.id),
  getAgencyRequests: (query, context) => listAgencies(context, query),
  decideAgency: (decision, context) => decideAgency(context, context.user.id, decision),

  getMembers: async (_input, context) => wholeList(await listMembers(context, context.user.id)),

  async getCompactMembers(_input, context) {
    const members = await listMembers(context, context.user.id);
    return wholeList(members.filter((member) => !member.is_suspended));
  },

  updateMember: (changes, context) => done(updateMember(context, context.user.id, changes)),
  removeMember: ({ id }, context) => done(removeMember(context, context.user.id, id)),

  async getParentAgent(_input, context) {
    return { parent: await describeParent(context, context.user.id) };
  },

  unlinkFromAgent: (_input, context) => done(unlink(context, context.user.id)),

  async inviteMember({ id, ...form }, context) {
    if (id !== context.user.id) throw notFound();
    await spend(context, INVITES, id);
    return invite(context, id, form);
  },

  getSentInvites: (page, context) => listSentInvites(context, context.user.id, page),
  cancelInvite: ({ id }, context) => done(cancelInvite(context, context.user.id, id)),

  async getReceivedInvites(_input, context) {
    return wholeList(await listReceivedInvites(context, context.user.id));
  },

  getInvite: async ({ id }, context) => toReceivedInvite(context, await readInvite(context, id)),
  acceptInvite: ({ id }, context) => done(acceptInvite(context, context.user.id, id)),
  rejectInvite: ({ id }, context) => done(rejectInvite(context, context.user.id, id)),

  getAgentBrief: ({ user_id }, context) => briefOf(context, user_id),

  async getAgentListings({ user_id, ...page }, context) {
    await briefOf(context, user_id);
    return shownListingsOf(context, user_id, page);
  },
} satisfies Partial<Handlers>;
