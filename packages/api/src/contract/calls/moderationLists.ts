import {
  bannedExceptionsSchema,
  bannedGroupSchema,
  bannedTermSchema,
  bannedWordSchema,
  idSchema,
  listOf,
  pagingShape,
  proposedStreetSchema,
  streetNameSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getProposedStreets = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/streets',
  summary: 'The streets that sellers proposed, oldest first',
  access: 'staff',
  input: z.object(pagingShape()),
  output: listOf(proposedStreetSchema),
});

export const decideProposedStreet = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/streets/{id}/decide',
  summary: 'Approve a proposed street, perhaps respelt, or reject it',
  access: 'staff',
  action: 'Xử lý đề xuất tên đường',
  input: z.object({ id: idSchema, approve: z.boolean(), name: z.optional(streetNameSchema) }),
  output: z.object({}),
});

export const getBannedWords = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/banned-words',
  summary: 'Every banned word, switched on or off',
  access: 'staff',
  input: z.object({}),
  output: listOf(bannedWordSchema),
});

export const addBannedWord = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/admin/banned-words',
  summary: 'Add a banned word',
  access: 'staff',
  action: 'Thêm từ cấm',
  input: z.object({
    term: bannedTermSchema,
    group: bannedGroupSchema,
    except: z._default(bannedExceptionsSchema, []),
  }),
  output: z.object({}),
});

export const changeBannedWord = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/admin/banned-words',
  summary: 'Switch a banned word on or off, or change its group or exceptions',
  access: 'staff',
  action: 'Sửa từ cấm',
  input: z.object({
    term: bannedTermSchema,
    group: z.optional(bannedGroupSchema),
    except: z.optional(bannedExceptionsSchema),
    enabled: z.optional(z.boolean()),
  }),
  output: z.object({}),
});

export const removeBannedWord = defineCall({
  service: 'listing',
  method: 'DELETE',
  path: '/v1/admin/banned-words',
  summary: 'Remove a banned word that staff added',
  access: 'staff',
  action: 'Xóa từ cấm',
  input: z.object({ term: bannedTermSchema }),
  output: z.object({}),
});
