import {
  fullNameSchema,
  profileFormSchema,
  proofSchema,
  selfSchema,
  userTypeSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export * from './profileContacts';
export * from './profileOthers';
export * from './profileSecurity';

export const getAccount = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/account',
  summary: 'Own balances, points and rank',
  access: 'user',
  input: z.object({}),
  output: z.object({
    user_type_id: userTypeSchema,
    main_balance: z.int(),
    promotional_balance: z.int(),
    points: z.int(),
  }),
});

export const updateSelf = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/self',
  summary: 'Edit own profile; what is left out stays as it is',
  access: 'user',
  input: z.partial(profileFormSchema),
  output: selfSchema,
});

export const changeFullName = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/full-name',
  summary: 'Change own name',
  access: 'user',
  input: z.object({ full_name: fullNameSchema }),
  output: selfSchema,
});

export const setAvatar = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/upload-image',
  summary: 'Set an uploaded avatar, or remove it with null',
  access: 'user',
  input: z.object({ image_id: z.nullable(z.uuid()) }),
  output: selfSchema,
});

export const exportPersonalData = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/personal-data',
  summary: 'All that the site keeps about the caller, by feature',
  access: 'user',
  input: z.object({}),
  output: z.record(z.string(), z.unknown()),
});

export const deleteAccount = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/users/self',
  summary: 'Delete own account for good; needs an authorisation',
  access: 'user',
  input: z.object({
    proof: z.optional(proofSchema),
    /** The balance, in đồng, that the user agrees to lose. With more in the wallet, it refuses. */
    forfeit: z.optional(z.int().check(z.gte(0))),
  }),
  output: z.object({}),
});
