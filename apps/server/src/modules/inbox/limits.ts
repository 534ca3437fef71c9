import { DAY_MS, HOUR_MS, MINUTE_MS } from '@chophien/domain';
import type { RateLimit } from '../../platform/rateLimit/rateLimit';

export const MESSAGES_PER_USER: RateLimit = {
  name: 'chat-message',
  max: 60,
  windowMs: 2 * MINUTE_MS,
  reason: 'Bạn nhắn tin quá nhanh.',
};

export const CONVERSATIONS_PER_USER: RateLimit = {
  name: 'chat-open',
  max: 40,
  windowMs: HOUR_MS,
  reason: 'Bạn đã mở quá nhiều cuộc trò chuyện.',
};

export const GUEST_MESSAGES_PER_ADDRESS: RateLimit = {
  name: 'guest-message-address',
  max: 5,
  demoMax: 50,
  windowMs: HOUR_MS,
  reason: 'Bạn đã gửi nhiều tin nhắn khi chưa đăng nhập.',
};

export const GUEST_MESSAGES_PER_LISTING: RateLimit = {
  name: 'guest-message-listing',
  max: 20,
  windowMs: DAY_MS,
  reason: 'Tin này đã nhận quá nhiều tin nhắn từ người chưa đăng nhập.',
};

export const REPORTS_PER_USER: RateLimit = {
  name: 'chat-report',
  max: 20,
  windowMs: DAY_MS,
  reason: 'Bạn đã gửi quá nhiều báo cáo.',
};

export const TICKETS_PER_USER: RateLimit = {
  name: 'ticket',
  max: 120,
  windowMs: 5 * MINUTE_MS,
  reason: 'Bạn đã kết nối lại quá nhiều lần.',
};
