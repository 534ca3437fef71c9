import { guestMessageSchema, idSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const sendGuestMessage = defineCall({
  service: 'mail',
  method: 'POST',
  path: '/v1/inboxes/guest',
  summary: 'Write to a seller without an account, leaving a phone or an e-mail; rate-limited',
  access: 'anyone',
  input: z.extend(guestMessageSchema, { classified_id: idSchema, client_id: z.optional(z.uuid()) }),
  output: z.object({}),
});
