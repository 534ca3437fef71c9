import {
  chatMessageSchema,
  chatTextSchema,
  conversationReportSchema,
  conversationSchema,
  idSchema,
  listOf,
  PAGING,
  pagingShape,
  threadSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const openConversation = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/chat-room-request',
  summary: 'Open or find the own conversation about a live listing',
  access: 'user',
  input: z.object({ classified_id: idSchema }),
  output: z.object({ id: z.int() }),
});

export const getConversations = defineCall({
  service: 'mail',
  method: 'GET',
  path: '/v1/inboxes',
  summary: 'Own conversations, the one with the latest message first',
  access: 'user',
  input: z.object(pagingShape()),
  output: listOf(conversationSchema),
});

export const getThread = defineCall({
  service: 'mail',
  method: 'GET',
  path: '/v1/inboxes/{id}/latest',
  summary: 'A conversation with its newest messages, or with those before a number',
  access: 'user',
  owns: { field: 'id', kind: 'conversation' },
  input: z.object({ id: idSchema, before: z.optional(idSchema), limit: pagingShape(30).limit }),
  output: threadSchema,
});

export const sendMessage = defineCall({
  service: 'mail',
  method: 'POST',
  path: '/v1/inboxes/{id}/messages',
  summary: 'Send a message; the same client_id again answers the first one',
  access: 'user',
  owns: { field: 'id', kind: 'conversation' },
  input: z.object({ id: idSchema, client_id: z.uuid(), text: chatTextSchema }),
  output: chatMessageSchema,
});

export const markConversationRead = defineCall({
  service: 'mail',
  method: 'PUT',
  path: '/v1/inboxes/{id}/mark-as-read',
  summary: 'Mark a conversation read, wholly or up to a message’s number',
  access: 'user',
  owns: { field: 'id', kind: 'conversation' },
  input: z.object({ id: idSchema, up_to: z.optional(idSchema) }),
  output: z.object({}),
});

export const markInboxRead = defineCall({
  service: 'mail',
  method: 'PUT',
  path: '/v1/inboxes/mark-as-read',
  summary: 'Mark all own conversations read',
  access: 'user',
  input: z.object({}),
  output: z.object({}),
});

export const deleteConversation = defineCall({
  service: 'mail',
  method: 'DELETE',
  path: '/v1/inboxes/{id}',
  summary: 'Delete a conversation’s messages so far, for this user only',
  access: 'user',
  owns: { field: 'id', kind: 'conversation' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const deleteConversations = defineCall({
  service: 'mail',
  method: 'DELETE',
  path: '/v1/inboxes',
  summary: 'Delete several conversations, for this user only',
  access: 'user',
  owns: { field: 'ids', kind: 'conversation' },
  input: z.object({ ids: z.array(idSchema).check(z.minLength(1), z.maxLength(PAGING.maxLimit)) }),
  output: z.object({}),
});

export const blockPartner = defineCall({
  service: 'mail',
  method: 'PUT',
  path: '/v1/inboxes/{id}/block',
  summary: 'Block the other side of a conversation',
  access: 'user',
  owns: { field: 'id', kind: 'conversation' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const unblockPartner = defineCall({
  service: 'mail',
  method: 'DELETE',
  path: '/v1/inboxes/{id}/block',
  summary: 'Lift one’s own block of the other side',
  access: 'user',
  owns: { field: 'id', kind: 'conversation' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const reportConversation = defineCall({
  service: 'mail',
  method: 'POST',
  path: '/v1/inboxes/{id}/report',
  summary: 'Report a conversation to staff, with a copy of its last messages',
  access: 'user',
  owns: { field: 'id', kind: 'conversation' },
  input: z.extend(conversationReportSchema, { id: idSchema }),
  output: z.object({}),
});
