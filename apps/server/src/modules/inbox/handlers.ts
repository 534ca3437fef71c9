import { CHAT_FAILURE } from '@chophien/domain';
import { brokenRule, found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { spend } from '../../platform/rateLimit/rateLimit';
import { setBlocked } from './blocks';
import { CONVERSATIONS_PER_USER, REPORTS_PER_USER } from './limits';
import { listMessages } from './messages';
import { findOrStartConversation, getContactable } from './open';
import { presentConversations, presentMessage } from './present';
import { deleteFor, markAllRead, markRead } from './reading';
import { saveReport } from './reports';
import { sendAsGuest, sendAsUser } from './send';
import { ticketHandlers } from './tickets';
import { countViews, getView, listViews } from './views';

export const inboxHandlers = {
  ...ticketHandlers,

  async openConversation({ classified_id }, context) {
    const buyer_id = context.user.id;
    const listing = await getContactable(context, classified_id);
    if (listing.user_id === buyer_id) {
      throw brokenRule(CHAT_FAILURE.ownListing, 'Đây là tin của bạn nên bạn không thể nhắn tin.');
    }
    return context.transaction(async () => {
      const { id, isNew } = await findOrStartConversation(context, listing, { buyer_id });
      if (isNew) await spend(context, CONVERSATIONS_PER_USER, buyer_id);
      return { id };
    });
  },

  async getConversations({ limit, offset }, context) {
    const userId = context.user.id;
    const views = await listViews(context, userId, limit, offset);
    const items = await presentConversations(context, userId, views);
    return { items, total: await countViews(context, userId) };
  },

  async getThread({ id, ...page }, context) {
    const view = await getView(context, context.user.id, id);
    const [conversation] = await presentConversations(context, context.user.id, [view]);
    const rows = await listMessages(context, view.me, page);
    return {
      conversation: found(conversation),
      messages: rows.map((row) => presentMessage(context, row, view.me.side)),
      has_older: (rows[0]?.number ?? 0) > view.me.deleted_up_to + 1,
    };
  },

  sendMessage: (input, context) => sendAsUser(context, context.user.id, input),

  async sendGuestMessage(input, context) {
    await sendAsGuest(context, input);
    return {};
  },

  async markConversationRead({ id, up_to }, context) {
    await markRead(context, context.user.id, id, up_to);
    return {};
  },

  async markInboxRead(_input, context) {
    await markAllRead(context, context.user.id);
    return {};
  },

  async deleteConversation({ id }, context) {
    await deleteFor(context, context.user.id, [id]);
    return {};
  },

  async deleteConversations({ ids }, context) {
    await deleteFor(context, context.user.id, ids);
    return {};
  },

  async blockPartner({ id }, context) {
    await setBlocked(context, await getView(context, context.user.id, id), true);
    return {};
  },

  async unblockPartner({ id }, context) {
    await setBlocked(context, await getView(context, context.user.id, id), false);
    return {};
  },

  async reportConversation({ id, ...report }, context) {
    await spend(context, REPORTS_PER_USER, context.user.id);
    await saveReport(context, await getView(context, context.user.id, id), report);
    return {};
  },
} satisfies Partial<Handlers>;
