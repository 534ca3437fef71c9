import { PATH } from '../site/constants';

export const CHAT_MESSAGE_MAX_LENGTH = 2000;

export const CHAT_FAILURE = {
  expired: 'listing_expired',
  noSeller: 'no_seller',
  ownListing: 'own_listing',
  closed: 'conversation_closed',
  guestsRefused: 'guest_messages_off',
  ticketInvalid: 'ticket_invalid',
} as const;

/** Why a conversation takes no messages. `unreachable` does not say who or what is the cause. */
export const CLOSED_CONVERSATION_TEXT = {
  guest:
    'Khách chưa có tài khoản nên không nhận được tin nhắn. Bạn hãy liên hệ theo thông tin khách để lại.',
  blocking: 'Bạn đã chặn người này. Hãy bỏ chặn để nhắn tin tiếp.',
  unreachable: 'Người này hiện không nhận tin nhắn.',
} as const;

export function conversationUrl(id: number): string {
  return `${PATH.inbox}?id=${id}`;
}
