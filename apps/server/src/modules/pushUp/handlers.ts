import type { Handlers } from '../../platform/http/handler';
import { listPushes } from './history';
import { pushNow } from './push';
import { pushStatusOf, saveSchedule, switchSchedule } from './schedules';

export const pushUpHandlers = {
  getPushStatus: ({ id }, context) =>
    pushStatusOf(context, { listingId: id, userId: context.user.id }),

  async pushUpNow({ id, request_id }, context) {
    const by = { listingId: id, userId: context.user.id };
    await pushNow(context, { ...by, requestId: request_id });
    return pushStatusOf(context, by);
  },

  async savePushSchedule({ id, ...times }, context) {
    const by = { listingId: id, userId: context.user.id };
    await saveSchedule(context, by, times);
    return pushStatusOf(context, by);
  },

  async switchPushSchedule({ id, enabled }, context) {
    const by = { listingId: id, userId: context.user.id };
    await switchSchedule(context, by, enabled);
    return pushStatusOf(context, by);
  },

  getPushHistory: (page, context) => listPushes(context, page),
} satisfies Partial<Handlers>;
