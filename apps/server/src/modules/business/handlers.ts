import { HOUR_MS } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { withUser } from '../account';
import { removeLogosExcept } from '../photo';
import { decideBusiness } from './decide';
import { createRegisterKey, joinBusiness, revokeRegisterKey } from './keys';
import { readOrganization } from './organization';
import { readMyBusiness } from './present';
import { listReviewed, readReviewed } from './queue';
import { removeOwnBusiness, saveBusiness } from './save';
import { leaveBusiness, readTeam, removeColleague } from './team';

const JOINS_PER_USER: RateLimit = {
  name: 'business-join',
  max: 10,
  windowMs: HOUR_MS,
  reason: 'Bạn đã nhập mã mời quá nhiều lần.',
};

export const businessHandlers = {
  getMyBusiness: (_input, context) => readMyBusiness(context, context.user.id),

  async saveBusiness(form, context) {
    await saveBusiness(context, context.user.id, form);
    return readMyBusiness(context, context.user.id);
  },

  deleteBusiness: (_input, context) =>
    withUser(context, context.user.id, async ({ id }) => {
      await removeOwnBusiness(context, id);
      await removeLogosExcept(context, id, []);
      return {};
    }),

  getBusinessTeam: (_input, context) => readTeam(context, context.user.id),

  createRegisterKey: (_input, context) => createRegisterKey(context, context.user.id),

  async revokeRegisterKey({ id }, context) {
    await revokeRegisterKey(context, context.user.id, id);
    return {};
  },

  async joinBusiness({ register_key }, context) {
    await spend(context, JOINS_PER_USER, context.user.id);
    return joinBusiness(context, context.user.id, register_key);
  },

  async removeColleague({ id }, context) {
    await removeColleague(context, context.user.id, id);
    return {};
  },

  async leaveBusiness(_input, context) {
    await leaveBusiness(context, context.user.id);
    return {};
  },

  getOrganization: (input, context) => readOrganization(context, input),

  getReviewedBusinesses: (input, context) => listReviewed(context, input),

  getReviewedBusiness: ({ id }, context) => readReviewed(context, id),

  decideBusiness: (verdict, context) => decideBusiness(context, context.user.id, verdict),
} satisfies Partial<Handlers>;
