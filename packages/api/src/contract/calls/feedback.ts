import { feedbackSchema, listOf } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getFeedbackTopics = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/feedbacks/config',
  summary: 'The topics of the contact form',
  access: 'anyone',
  input: z.object({}),
  output: listOf(z.object({ id: z.int(), name: z.string() })),
  cache: {},
});

export const sendFeedback = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/feedbacks',
  summary: 'Write to the staff; rate-limited',
  access: 'user',
  input: feedbackSchema,
  output: z.object({ id: z.int() }),
});
