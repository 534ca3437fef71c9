import { idSchema, userTypeSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getUser = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/{id}',
  summary: "Another user's public fields",
  access: 'user',
  input: z.object({ id: idSchema }),
  output: z.object({
    id: z.int(),
    name: z.string(),
    avatar_url: z.nullable(z.string()),
    description: z.string(),
    user_type_id: userTypeSchema,
    joined_at: z.string(),
  }),
});
