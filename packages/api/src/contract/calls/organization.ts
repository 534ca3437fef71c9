import { idSchema, normalizeTaxCode, organizationPageSchema, pagingShape } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getOrganization = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/organizations/detail',
  summary: 'An approved company and its open jobs; `org_id` finds one whose tax code has changed',
  access: 'anyone',
  input: z.object({
    tax_code: z.string().check(z.overwrite(normalizeTaxCode)),
    org_id: z.optional(idSchema),
    ...pagingShape(),
  }),
  output: organizationPageSchema,
});
