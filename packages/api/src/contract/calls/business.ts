import {
  businessFormSchema,
  businessTeamSchema,
  employerSchema,
  idSchema,
  myBusinessSchema,
  normalizeRegisterKey,
  openRegisterKeySchema,
  photoSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export * from './businessStaff';
export * from './organization';

export const getMyBusiness = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/recruiters/org-audit/detail',
  summary: 'The business that the user owns or has joined, and how its review stands',
  access: 'user',
  input: z.object({}),
  output: myBusinessSchema,
});

export const saveBusiness = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/user-business/update',
  summary: 'Create or edit own business; a new name, code or type waits for review',
  access: 'user',
  input: businessFormSchema,
  output: myBusinessSchema,
});

export const deleteBusiness = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/user-business',
  summary: 'Delete own business with its keys and memberships; listings stay',
  access: 'user',
  input: z.object({}),
  output: z.object({}),
});

export const uploadLogo = defineCall({
  service: 'image',
  method: 'POST',
  path: '/logos',
  summary: 'Upload a logo, which is fitted on a white square; `saveBusiness` puts it in use',
  access: 'user',
  input: z.object({ file: z.file('Bạn chưa chọn ảnh.') }),
  output: photoSchema,
  multipart: true,
});

export const getBusinessTeam = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/recruiter_agent/colleagues',
  summary: "Everyone in the user's company and, for its owner, the unused register keys",
  access: 'user',
  input: z.object({}),
  output: businessTeamSchema,
});

export const createRegisterKey = defineCall({
  service: 'job',
  method: 'POST',
  path: '/v1/recruiter_agent/keys',
  summary: 'Make a key with which one colleague joins own company; it is shown only this once',
  access: 'user',
  input: z.object({}),
  output: z.extend(openRegisterKeySchema, { register_key: z.string() }),
});

export const revokeRegisterKey = defineCall({
  service: 'job',
  method: 'DELETE',
  path: '/v1/recruiter_agent/keys/{id}',
  summary: "Cancel an unused key of own company; anyone else's is not found",
  access: 'user',
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const joinBusiness = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/recruiter_agent/register',
  summary: 'Join a company with a single-use key; rate-limited',
  access: 'user',
  input: z.object({
    register_key: z
      .string('Bạn chưa nhập mã mời.')
      .check(z.overwrite(normalizeRegisterKey), z.minLength(1, 'Bạn chưa nhập mã mời.')),
  }),
  output: employerSchema,
});

export const removeColleague = defineCall({
  service: 'job',
  method: 'DELETE',
  path: '/v1/recruiter_agent/colleagues/{id}',
  summary: "Remove a colleague from own company; anyone else's is not found",
  access: 'user',
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const leaveBusiness = defineCall({
  service: 'job',
  method: 'POST',
  path: '/v1/recruiter_agent/leave',
  summary: 'Leave the company that the user has joined',
  access: 'user',
  input: z.object({}),
  output: z.object({}),
});
