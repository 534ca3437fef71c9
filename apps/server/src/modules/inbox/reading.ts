import { conversationUrl } from '@chophien/domain';
import { and, eq, gt, inArray, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { announce } from '../../platform/live';
import { markReadByUrl } from '../notification';
import { conversations, members, messages } from './tables';
import { getView, lockConversations } from './views';

/** A mark never moves back, so two devices may report in any order. */
export function markRead(context: Context, userId: number, id: number, upTo = Infinity) {
  const { db } = context;

  return context.transaction(async () => {
    await lockConversations(context, [id]);
    const { conversation, me, partner } = await getView(context, userId, id);
    const read_up_to = Math.min(upTo, conversation.last_number);
    if (me.unread === 0 || read_up_to <= Math.max(me.read_up_to, me.deleted_up_to)) return;

    const unread = await db().$count(
      messages,
      and(
        eq(messages.conversation_id, id),
        gt(messages.number, read_up_to),
        ne(messages.side, me.side),
      ),
    );
    await db()
      .update(members)
      .set({ read_up_to, unread, remind_at: unread > 0 ? me.remind_at : null })
      .where(and(eq(members.conversation_id, id), eq(members.user_id, userId)));

    if (unread === 0) await markReadByUrl(context, userId, conversationUrl(id));
    await announce(context, userId, { type: 'conversation', id });
    if (partner) await announce(context, partner.user_id, { type: 'conversation', id });
  });
}

/** One transaction each, so that a large inbox holds up nobody who is writing to it. */
export async function markAllRead(context: Context, userId: number): Promise<void> {
  const unread = await context
    .db()
    .select({ id: members.conversation_id })
    .from(members)
    .where(and(eq(members.user_id, userId), gt(members.unread, 0)));
  for (const { id } of unread) await markRead(context, userId, id);
}

/** The other side keeps everything, and is not told that anything was read. */
export function deleteFor(context: Context, userId: number, ids: number[]) {
  return context.transaction(async () => {
    await lockConversations(context, ids);
    await context
      .db()
      .update(members)
      .set({
        deleted_up_to: conversations.last_number,
        unread: 0,
        listed_at: null,
        remind_at: null,
      })
      .from(conversations)
      .where(
        and(
          eq(conversations.id, members.conversation_id),
          eq(members.user_id, userId),
          inArray(members.conversation_id, ids),
        ),
      );
    await announce(context, userId, { type: 'inbox' });
  });
}
