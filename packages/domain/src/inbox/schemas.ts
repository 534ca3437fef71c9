import * as z from 'zod/mini';
import { listingSummarySchema } from '../listing/schemas';
import { textSchema } from '../text/schemas';
import { CHAT_MESSAGE_MAX_LENGTH } from './rules';

/** The buyer is whoever wrote to the listing: a tenant or an applicant too. */
const chatSideSchema = z.enum(['buyer', 'seller']);
export type ChatSide = z.infer<typeof chatSideSchema>;

const scamSignSchema = z.enum(['deposit', 'code', 'link']);
export type ScamSign = z.infer<typeof scamSignSchema>;

export const chatTextSchema = textSchema({
  label: 'Tin nhắn',
  min: 1,
  max: CHAT_MESSAGE_MAX_LENGTH,
  multiline: true,
});

export const chatMessageSchema = z.object({
  /** Its place in the conversation, from 1. */
  number: z.int(),
  /** Made by the sender, so that sending it again changes nothing. */
  client_id: z.string(),
  mine: z.boolean(),
  /** Null once its writer's account is deleted. */
  text: z.nullable(z.string()),
  /** Always empty for the writer. */
  warnings: z.array(scamSignSchema),
  sent_at: z.string(),
});
export type ChatMessage = z.infer<typeof chatMessageSchema>;

/** As the guest typed it. Nobody has verified it. */
const guestContactSchema = z.object({
  name: z.string(),
  phone: z.nullable(z.string()),
  email: z.nullable(z.string()),
});
export type GuestContact = z.infer<typeof guestContactSchema>;

/** A conversation as one of its two sides sees it. */
export const conversationSchema = z.object({
  id: z.int(),
  side: chatSideSchema,
  partner: z.object({
    /** Null for a guest, an anonymous seller or a deleted account. */
    id: z.nullable(z.int()),
    name: z.string(),
    avatar_url: z.nullable(z.string()),
  }),
  guest: z.nullable(guestContactSchema),
  /** The seller's name is kept from the buyer. */
  is_anonymous: z.boolean(),
  listing_title: z.string(),
  /** Null once the listing has no page. */
  listing: z.nullable(listingSummarySchema),
  last_message: z.nullable(chatMessageSchema),
  unread: z.int(),
  /** The number of the last message that the other side has read. */
  seen_up_to: z.int(),
  /** Why no message can be sent, if so. */
  closed: z.nullable(z.enum(['guest', 'blocking', 'unreachable'])),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const threadSchema = z.object({
  conversation: conversationSchema,
  /** Oldest first. */
  messages: z.array(chatMessageSchema),
  has_older: z.boolean(),
});
export type Thread = z.infer<typeof threadSchema>;
