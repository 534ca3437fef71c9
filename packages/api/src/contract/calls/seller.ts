import { idSchema, pagingShape, sellerProfileSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getSellerProfile = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/users/{id}/profile',
  summary: 'A seller’s public page, with live listings of one root category or of all',
  access: 'anyone',
  input: z.object({ id: idSchema, category_id: z.optional(idSchema), ...pagingShape() }),
  output: sellerProfileSchema,
});
