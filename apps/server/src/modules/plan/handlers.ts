import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { membershipsOf } from './memberships';
import { listPlans, savePlan } from './plans';

export const planHandlers = {
  getPlans: async (_, context) =>
    wholeList((await listPlans(context)).filter(({ is_on_sale }) => is_on_sale)),

  getMemberships: async (_, context) => wholeList(await membershipsOf(context, context.user.id)),

  getAllPlans: async (_, context) => wholeList(await listPlans(context)),

  createPlan: (plan, context) => savePlan(context, plan),

  updatePlan: (plan, context) => savePlan(context, plan),
} satisfies Partial<Handlers>;
