import { DEFAULT_PLANS, PLAN_DAYS } from '@chophien/domain';
import { sampleMembership } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const planExamples = {
  getPlans: () => list([...DEFAULT_PLANS]),
  getMemberships: () => list([sampleMembership()]),
  getAllPlans: () => list([...DEFAULT_PLANS]),
  createPlan: (plan) => ({ ...plan, id: 100, days: PLAN_DAYS }),
  updatePlan: (plan) => ({ ...plan, days: PLAN_DAYS }),
} satisfies Partial<Examples>;

const plan = {
  name: 'Gói Tết',
  description: 'Bán nhanh trước Tết.',
  price: 299_000,
  extra_listings: 5,
  push_ups: 30,
  vip_days: 5,
  is_recommended: false,
  is_on_sale: true,
};

export const planInputs: ExampleInputs = { createPlan: plan, updatePlan: plan };
