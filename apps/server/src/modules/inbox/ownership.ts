import { and, eq, gt, inArray, or } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { conversations, members } from './tables';

/** A seller learns of a conversation only with its first message. */
export const ownsConversations: Owns = async ({ db }, userId, ids) => {
  const owned = await db()
    .select({ id: conversations.id })
    .from(members)
    .innerJoin(conversations, eq(conversations.id, members.conversation_id))
    .where(
      and(
        eq(members.user_id, userId),
        inArray(members.conversation_id, ids),
        or(eq(members.side, 'buyer'), gt(conversations.last_number, 0)),
      ),
    );
  return owned.length === ids.length;
};
