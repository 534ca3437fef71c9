import { idSchema, listingDetailSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getListing = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/detail',
  summary: 'One listing, with its phone masked',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: listingDetailSchema,
});

export const showPhone = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/phone/show',
  summary: 'Reveal the phone of a live listing; rate-limited',
  access: 'user',
  input: z.object({ classified_id: idSchema }),
  output: z.object({ phone: z.string() }),
});
