import {
  idSchema,
  listOf,
  memberPlanSchema,
  membershipSchema,
  planInputSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getPlans = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/plans',
  summary: 'The member plans on sale, cheapest first',
  access: 'anyone',
  input: z.object({}),
  output: listOf(memberPlanSchema),
});

export const getMemberships = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/plans/self',
  summary: 'Own plans that are running or still to start, the first to end first',
  access: 'user',
  input: z.object({}),
  output: listOf(membershipSchema),
});

export const getAllPlans = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/plans',
  summary: 'Every plan, on sale or not, cheapest first',
  access: 'administrator',
  input: z.object({}),
  output: listOf(memberPlanSchema),
});

export const createPlan = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/plans',
  summary: 'Add a plan',
  access: 'administrator',
  action: 'Thêm gói thành viên',
  input: planInputSchema,
  output: memberPlanSchema,
});

export const updatePlan = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/admin/plans/{id}',
  summary: 'Change a plan or take it off sale; what was already ordered stays as it was',
  access: 'administrator',
  action: 'Sửa gói thành viên',
  input: z.extend(planInputSchema, { id: idSchema }),
  output: memberPlanSchema,
});
