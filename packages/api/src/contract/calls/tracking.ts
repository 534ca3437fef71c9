import {
  CONTACT_TYPE,
  clientIdSchema,
  IMPRESSION_BATCH_LIMIT,
  idSchema,
  SITE_ID,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const sourceShape = { site_id: z.literal(SITE_ID), client_id: z.optional(clientIdSchema) };

export const getClientId = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/new-guid',
  summary: 'A new random client id, which a browser keeps as mbn_cid',
  access: 'anyone',
  input: z.object({}),
  output: z.object({ guid: clientIdSchema }),
});

export const countView = defineCall({
  service: 'tracking',
  method: 'POST',
  path: '/v1/classifieds/tracking-view',
  summary: 'Count a view of a live listing’s page, once a day for a visitor',
  access: 'anyone',
  input: z.object({ ...sourceShape, classified_id: idSchema }),
  output: z.object({}),
});

export const countImpressions = defineCall({
  service: 'tracking',
  method: 'POST',
  path: '/v1/classifieds/tracking-impression',
  summary: 'Count the cards that came into view, each once a day for a visitor',
  access: 'anyone',
  input: z.object({
    ...sourceShape,
    ids: z.array(idSchema).check(z.maxLength(IMPRESSION_BATCH_LIMIT)),
  }),
  output: z.object({}),
});

export const countContact = defineCall({
  service: 'tracking',
  method: 'POST',
  path: '/v1/classifieds/tracking-contact',
  summary: 'Count a contact: call 0, chat 1, or 2 for a guest who was sent to log in first',
  access: 'anyone',
  input: z.object({
    ...sourceShape,
    classified_id: idSchema,
    type: z.literal([CONTACT_TYPE.call, CONTACT_TYPE.chat, CONTACT_TYPE.login]),
  }),
  output: z.object({}),
});
