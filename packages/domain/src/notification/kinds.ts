export const NOTIFICATION_KINDS = [
  'listing_review',
  'saved_search',
  'price_drop',
  'message',
  'money',
  'application',
  'invite',
  'account',
] as const;

export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** The kinds that something sends, in the settings page's order. A feature that starts to adds its own. */
export const SENT_KINDS: readonly NotificationKind[] = [
  'message',
  'listing_review',
  'money',
  'application',
  'invite',
  'saved_search',
  'price_drop',
  'account',
];

export const NOTIFICATION_KIND_TEXT: Record<NotificationKind, { label: string; hint: string }> = {
  listing_review: {
    label: 'Duyệt tin',
    hint: 'Khi tin của bạn được duyệt, cần sửa hoặc sắp hết hạn.',
  },
  saved_search: { label: 'Tìm kiếm đã lưu', hint: 'Khi có tin mới khớp với tìm kiếm bạn đã lưu.' },
  price_drop: { label: 'Giảm giá', hint: 'Khi một tin bạn đã lưu có giá thấp hơn trước.' },
  message: { label: 'Tin nhắn', hint: 'Khi bạn có tin nhắn chưa đọc.' },
  money: { label: 'Thanh toán', hint: 'Khi bạn nạp tiền, mua dịch vụ hoặc được hoàn tiền.' },
  application: { label: 'Ứng tuyển', hint: 'Khi có hồ sơ mới hoặc nhà tuyển dụng phản hồi.' },
  invite: { label: 'Lời mời', hint: 'Khi có người mời bạn tham gia nhóm của họ.' },
  account: {
    label: 'Bảo mật tài khoản',
    hint: 'Khi mật khẩu, số điện thoại hoặc e-mail của bạn thay đổi. Luôn bật để bảo vệ bạn.',
  },
};

/** Whoever took over an account could otherwise silence its warnings. */
export function isAlwaysOn(kind: NotificationKind): boolean {
  return kind === 'account';
}

export const NOTIFICATION_LIFETIME_DAYS = 90;
