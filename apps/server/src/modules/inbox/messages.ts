import { type ChatSide, MINUTE_MS } from '@chophien/domain';
import { and, desc, eq, gt, lt, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { announce } from '../../platform/live';
import { conversations, type MemberRow, type MessageRow, members, messages } from './tables';

export const REMIND_AFTER_MS = 10 * MINUTE_MS;

interface NewMessage {
  conversation_id: number;
  side: ChatSide;
  client_id: string;
  text: string;
}

export async function findSent({ db }: Context, { conversation_id, side, client_id }: NewMessage) {
  const [row] = await db()
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversation_id, conversation_id),
        eq(messages.side, side),
        eq(messages.client_id, client_id),
      ),
    );
  return row;
}

/** Stores a message that has passed every check, and tells both sides. Call it in a transaction. */
export async function appendMessage(context: Context, message: NewMessage): Promise<MessageRow> {
  const { db } = context;
  const { conversation_id: id, side } = message;
  const sent_at = new Date(context.now());
  const remindAt = new Date(context.now() + REMIND_AFTER_MS).toISOString();
  const inConversation = eq(members.conversation_id, id);

  const [counted] = await db()
    .update(conversations)
    .set({ last_number: sql`${conversations.last_number} + 1` })
    .where(eq(conversations.id, id))
    .returning({ number: conversations.last_number });
  const row = { ...message, ...found(counted), sent_at };
  await db().insert(messages).values(row);

  await db()
    .update(members)
    .set({
      unread: sql`${members.unread} + 1`,
      // Only the first message of an unread run sets a reminder.
      remind_at: sql`case when ${members.unread} = 0 then ${remindAt}::timestamptz else ${members.remind_at} end`,
    })
    .where(and(inConversation, ne(members.side, side)));
  const both = await db()
    .update(members)
    .set({ listed_at: sent_at })
    .where(inConversation)
    .returning();

  for (const { user_id } of both) await announce(context, user_id, { type: 'conversation', id });
  return row;
}

/** The newest messages that a member has not deleted, oldest first. */
export async function listMessages(
  { db }: Context,
  { conversation_id, deleted_up_to }: Pick<MemberRow, 'conversation_id' | 'deleted_up_to'>,
  { limit, before }: { limit: number; before?: number },
): Promise<MessageRow[]> {
  const rows = await db()
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversation_id, conversation_id),
        gt(messages.number, deleted_up_to),
        before === undefined ? undefined : lt(messages.number, before),
      ),
    )
    .orderBy(desc(messages.number))
    .limit(limit);
  return rows.reverse();
}
