import { and, count, desc, eq, inArray, isNotNull, ne, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { type ConversationRow, conversations, type MemberRow, members, messages } from './tables';

const partners = alias(members, 'partners');

/** A conversation from one member's side. A guest is no member, and so no partner. */
export interface View {
  conversation: ConversationRow;
  me: MemberRow;
  partner: MemberRow | null;
}

function selectViews({ db }: Context, userId: number, where: SQL) {
  return db()
    .select({ conversation: conversations, me: members, partner: partners, last: messages })
    .from(members)
    .innerJoin(conversations, eq(conversations.id, members.conversation_id))
    .leftJoin(
      partners,
      and(eq(partners.conversation_id, conversations.id), ne(partners.user_id, userId)),
    )
    .leftJoin(
      messages,
      and(
        eq(messages.conversation_id, conversations.id),
        eq(messages.number, conversations.last_number),
        isNotNull(members.listed_at),
      ),
    )
    .where(and(eq(members.user_id, userId), where));
}

export type ViewWithLast = Awaited<ReturnType<typeof selectViews>>[number];

export async function getView(context: Context, userId: number, id: number) {
  const [view] = await selectViews(context, userId, eq(members.conversation_id, id));
  return found(view);
}

export function listViews(context: Context, userId: number, limit: number, offset: number) {
  return selectViews(context, userId, isNotNull(members.listed_at))
    .orderBy(desc(members.listed_at), desc(members.conversation_id))
    .limit(limit)
    .offset(offset);
}

export async function countViews({ db }: Context, userId: number): Promise<number> {
  const [row] = await db()
    .select({ total: count() })
    .from(members)
    .where(and(eq(members.user_id, userId), isNotNull(members.listed_at)));
  return row?.total ?? 0;
}

/** Every change to a conversation starts here. A fixed order keeps two changes from deadlocking. */
export async function lockConversations({ db }: Context, ids: number[]): Promise<void> {
  await db()
    .select({ id: conversations.id })
    .from(conversations)
    .where(inArray(conversations.id, ids))
    .orderBy(conversations.id)
    .for('no key update');
}
