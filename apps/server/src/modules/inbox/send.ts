import { randomUUID } from 'node:crypto';
import {
  CHAT_FAILURE,
  CLOSED_CONVERSATION_TEXT,
  type GuestMessage,
  normalizePhone,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { RequestContext } from '../../platform/http/handler';
import { spend } from '../../platform/rateLimit/rateLimit';
import { getSettings } from '../notification';
import {
  GUEST_MESSAGES_PER_ADDRESS,
  GUEST_MESSAGES_PER_LISTING,
  MESSAGES_PER_USER,
} from './limits';
import { appendMessage, findSent } from './messages';
import { findOrStartConversation, getContactable } from './open';
import { describePartner, presentMessage } from './present';
import { getView, lockConversations } from './views';

export function sendAsUser(
  context: Context,
  userId: number,
  { id, client_id, text }: { id: number; client_id: string; text: string },
) {
  return context.transaction(async () => {
    await lockConversations(context, [id]);
    const view = await getView(context, userId, id);
    const { side } = view.me;
    const message = { conversation_id: id, side, client_id, text };

    // Before any check: what was taken once must not look refused when its answer was lost.
    const sent = await findSent(context, message);
    if (sent) return presentMessage(context, sent, side);

    const { closed } = await describePartner(context, view);
    if (closed) throw brokenRule(CHAT_FAILURE.closed, CLOSED_CONVERSATION_TEXT[closed]);
    // The first message is the contact. After it, the two may finish their deal.
    const { last_number, listing_id } = view.conversation;
    if (last_number === 0) await getContactable(context, listing_id);

    await spend(context, MESSAGES_PER_USER, userId);
    return presentMessage(context, await appendMessage(context, message), side);
  });
}

export async function sendAsGuest(
  context: RequestContext,
  input: GuestMessage & { classified_id: number; client_id?: string },
): Promise<void> {
  const { name, contact, text, client_id = randomUUID() } = input;
  const listing = await getContactable(context, input.classified_id);
  if (!(await getSettings(context, listing.user_id)).guest_messages) {
    const reason = 'Người đăng chỉ nhận tin nhắn từ người đã đăng nhập.';
    throw brokenRule(CHAT_FAILURE.guestsRefused, reason);
  }
  const phone = normalizePhone(contact);
  const guest = { name, phone, email: phone ? null : contact };

  await context.transaction(async () => {
    const { id } = await findOrStartConversation(context, listing, { guest });
    await lockConversations(context, [id]);
    const message = { conversation_id: id, side: 'buyer', client_id, text } as const;
    if (await findSent(context, message)) return;

    await spend(context, GUEST_MESSAGES_PER_ADDRESS, context.address);
    await spend(context, GUEST_MESSAGES_PER_LISTING, listing.id);
    await appendMessage(context, message);
  });
}
