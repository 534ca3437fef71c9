import { MAX_ID } from '@chophien/domain';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { listMessages } from './messages';
import { presentConversations } from './present';
import { deleteFor } from './reading';
import { blocks, conversationReports, conversations, members, messages } from './tables';
import { listViews } from './views';

export const inboxPersonalData: PersonalData = {
  async export(context, userId) {
    const views = await listViews(context, userId, MAX_ID, 0);
    const shown = await presentConversations(context, userId, views);

    const threads = [];
    for (const { id, listing_title, partner, guest, side, closed } of shown) {
      const me = views.find(({ conversation }) => conversation.id === id)?.me;
      const rows = me ? await listMessages(context, me, { limit: MAX_ID }) : [];
      threads.push({
        listing_title,
        partner: partner.name,
        guest,
        is_blocked: closed === 'blocking',
        messages: rows.map((row) => ({
          mine: row.side === side,
          text: row.text,
          sent_at: row.sent_at.toISOString(),
        })),
      });
    }

    const reports = await context
      .db()
      .select()
      .from(conversationReports)
      .where(eq(conversationReports.reporter_id, userId));
    return {
      conversations: threads,
      reports: reports.map(({ reason, note, created_at }) => ({
        reason,
        note,
        created_at: created_at.toISOString(),
      })),
    };
  },

  /** The other side keeps its own words. Reports against the user stay, with their evidence. */
  async erase(context, userId) {
    const { db } = context;
    const own = await db().select().from(members).where(eq(members.user_id, userId));
    const ids = own.map(({ conversation_id }) => conversation_id);
    await deleteFor(context, userId, ids);

    await db()
      .update(messages)
      .set({ text: null })
      .from(members)
      .where(
        and(
          eq(members.user_id, userId),
          eq(members.conversation_id, messages.conversation_id),
          eq(members.side, messages.side),
        ),
      );
    await db()
      .delete(conversations)
      .where(and(inArray(conversations.id, ids), isNull(conversations.buyer_id)));
    await db().delete(conversationReports).where(eq(conversationReports.reporter_id, userId));
    await db().delete(blocks).where(eq(blocks.blocker_id, userId));
  },
};
