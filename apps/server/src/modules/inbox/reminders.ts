import { conversationUrl, formatNumber } from '@chophien/domain';
import { and, eq, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { notify } from '../notification';
import { describePartner } from './present';
import { type MemberRow, members } from './tables';
import { getView, lockConversations } from './views';

const BATCH = 200;

/** It quotes no message, and no guest's name: those would carry a scam on into e-mail. */
function remind(context: Context, { conversation_id: id, user_id }: MemberRow) {
  return context.transaction(async () => {
    await lockConversations(context, [id]);
    const view = await getView(context, user_id, id);
    const { me, conversation } = view;
    if (!me.remind_at || me.remind_at.getTime() > context.now()) return;

    await context
      .db()
      .update(members)
      .set({ remind_at: null })
      .where(and(eq(members.conversation_id, id), eq(members.user_id, user_id)));

    const { partner, closed } = await describePartner(context, view);
    if (closed === 'blocking') return;
    await notify(context, {
      user_id,
      kind: 'message',
      title: `Tin nhắn mới từ ${conversation.guest ? 'khách' : partner.name}`,
      body: `Bạn có ${formatNumber(me.unread)} tin nhắn chưa đọc về tin “${conversation.listing_title}”.`,
      url: conversationUrl(id),
    });
  });
}

export const remindOfUnread = defineJob({
  name: 'remind-of-unread-messages',
  cron: '* * * * *',
  async run(context) {
    let due: MemberRow[];
    do {
      due = await context
        .db()
        .select()
        .from(members)
        .where(lte(members.remind_at, new Date(context.now())))
        .limit(BATCH);
      for (const member of due) await remind(context, member);
    } while (due.length === BATCH);
  },
});

export const inboxJobs = [remindOfUnread];
