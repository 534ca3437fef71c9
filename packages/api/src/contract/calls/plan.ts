import { listOf, memberPlanSchema, membershipSchema } from '@chophien/domain';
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
