import type {
  ChatSide,
  ConversationReportReason,
  GuestContact,
  TicketPurpose,
} from '@chophien/domain';
import { isNotNull } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { sessions, users } from '../account/tables';
import { listings } from '../listing/tables';

const userId = () => integer().references(() => users.id);

export const conversations = pgTable(
  'conversations',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    listing_id: integer()
      .notNull()
      .references(() => listings.id),
    seller_id: userId().notNull(),
    /** Null when a guest wrote. */
    buyer_id: userId(),
    guest: jsonb().$type<GuestContact>(),
    /** As the listing was when the conversation began. A later edit unmasks nobody. */
    is_anonymous: boolean().notNull(),
    listing_title: text().notNull(),
    /** Messages are numbered from 1 in each conversation. */
    last_number: integer().notNull().default(0),
    created_at: instant().notNull(),
  },
  (table) => [
    unique().on(table.listing_id, table.buyer_id),
    unique().on(table.listing_id, table.guest),
  ],
);

const conversationId = () =>
  integer()
    .notNull()
    .references(() => conversations.id, { onDelete: 'cascade' });

/** One user's view of a conversation. It changes only under that conversation's lock. */
export const members = pgTable(
  'conversation_members',
  {
    conversation_id: conversationId(),
    user_id: userId().notNull(),
    side: text().$type<ChatSide>().notNull(),
    read_up_to: integer().notNull().default(0),
    deleted_up_to: integer().notNull().default(0),
    unread: integer().notNull().default(0),
    /** Its place in the inbox. Null keeps it out: it is empty, or deleted. */
    listed_at: instant(),
    remind_at: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.conversation_id, table.user_id] }),
    index().on(table.user_id, table.listed_at),
    index().on(table.remind_at).where(isNotNull(table.remind_at)),
  ],
);

export const messages = pgTable(
  'messages',
  {
    conversation_id: conversationId(),
    number: integer().notNull(),
    side: text().$type<ChatSide>().notNull(),
    client_id: uuid().notNull(),
    /** Null once its writer's account is deleted. */
    text: text(),
    sent_at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.conversation_id, table.number] }),
    unique().on(table.conversation_id, table.side, table.client_id),
  ],
);

export const blocks = pgTable(
  'chat_blocks',
  {
    blocker_id: userId().notNull(),
    blocked_id: userId().notNull(),
    /** The anonymous conversation that the block is confined to, or 0 for all the named ones. */
    scope: integer().notNull(),
    created_at: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.blocker_id, table.blocked_id, table.scope] })],
);

export const conversationReports = pgTable(
  'conversation_reports',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    conversation_id: conversationId(),
    reporter_id: userId().notNull(),
    reason: text().$type<ConversationReportReason>().notNull(),
    note: text().notNull(),
    /** The last messages, copied, so that deleting an account does not take the evidence. */
    evidence: jsonb().$type<{ side: ChatSide; text: string | null; sent_at: string }[]>().notNull(),
    created_at: instant().notNull(),
    /** Null while it waits for staff. */
    handled_at: instant(),
    outcome: text().$type<'upheld' | 'dismissed'>(),
  },
  (table) => [
    unique().on(table.reporter_id, table.conversation_id),
    index().on(table.handled_at, table.id),
  ],
);

export const tickets = pgTable(
  'tickets',
  {
    ticket_hash: text().primaryKey(),
    purpose: text().$type<TicketPurpose>().notNull(),
    user_id: userId().notNull(),
    session_id: bigint({ mode: 'number' })
      .notNull()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    expires_at: instant().notNull(),
  },
  (table) => [index().on(table.session_id)],
);

export type ConversationRow = typeof conversations.$inferSelect;
export type MemberRow = typeof members.$inferSelect;
export type MessageRow = typeof messages.$inferSelect;
