import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { applications } from '../seeker';
import { markRead, moveApplication } from './answer';
import { findCandidate, listCandidatePurchases, searchCandidates } from './candidates';
import { listApplicationChoices } from './choices';
import { listReceived, readReceived, receivedBy } from './received';

export const recruiterHandlers = {
  getReceivedApplications: (query, context) => listReceived(context, context.user.id, query),

  getApplicationChoices: (filter, context) =>
    listApplicationChoices(context, context.user.id, filter),

  async getUnreadApplications(_input, context) {
    const where = await receivedBy(context, context.user.id, { unread: true });
    return { total: await context.db().$count(applications, where) };
  },

  getReceivedApplication: ({ id }, context) => readReceived(context, id),

  async markApplicationRead({ id }, context) {
    await markRead(context, id);
    return {};
  },

  async setApplicationStatus({ id, status }, context) {
    await moveApplication(context, id, status);
    return readReceived(context, id);
  },

  searchCandidates: (search, context) => searchCandidates(context, context.user.id, search),

  getCandidate: async ({ id }, context) => found(await findCandidate(context, context.user.id, id)),

  getCandidatePurchases: (page, context) => listCandidatePurchases(context, context.user.id, page),
} satisfies Partial<Handlers>;
