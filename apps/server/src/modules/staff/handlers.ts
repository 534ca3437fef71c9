import type { Handlers } from '../../platform/http/handler';
import { countAgencies } from '../agent';
import { listAuditChoices, listAuditEntries } from '../audit';
import { countWaitingBusinesses } from '../business';
import { countModerationWork } from '../moderation';
import { countUnmatchedTransfers } from '../payment';
import { findUsers } from './findUsers';
import { readOverview } from './overview';
import { changeRole, reinstate, suspend } from './standing';
import { listUserListings, readUserDetail } from './userDetail';

export const staffHandlers = {
  getWaitingWork: async (_input, context) => ({
    ...(await countModerationWork(context)),
    businesses: await countWaitingBusinesses(context),
    agents: await countAgencies(context, 'pending'),
    transfers:
      context.user.role === 'administrator' ? await countUnmatchedTransfers(context) : undefined,
  }),

  getSiteOverview: (_input, context) => readOverview(context),

  getAuditLog: (input, context) => listAuditEntries(context, input),

  getAuditChoices: (_input, context) => listAuditChoices(context),

  getManagedUsers: (input, context) => findUsers(context, input),

  getManagedUser: ({ id }, context) => readUserDetail(context, id),

  getManagedUserListings: (input, context) => listUserListings(context, input),

  async suspendUser({ id, reason }, context) {
    await suspend(context, context.user.id, id, reason);
    return {};
  },

  async liftSuspension({ id }, context) {
    await reinstate(context, context.user.id, id);
    return {};
  },

  async setUserRole({ id, role }, context) {
    await changeRole(context, context.user.id, id, role);
    return {};
  },
} satisfies Partial<Handlers>;
