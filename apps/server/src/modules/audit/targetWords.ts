import { ADMIN_PATH } from '@chophien/domain';

// Old entries are read with these words too, so none may be taken away.

interface TargetWords {
  noun: string;
  page: string;
  /** Whether the page opens one thing by `?id=`. */
  opens?: true;
  /** Whose name is looked up when the log is read. */
  is?: 'user' | 'listing';
}

const LISTING = { noun: 'Tin đăng', page: ADMIN_PATH.reviews, opens: true, is: 'listing' } as const;

/** What staff act on, by the part of a call's path after `/admin/`. */
export const TARGET_WORDS: Record<string, TargetWords> = {
  users: { noun: 'Người dùng', page: ADMIN_PATH.users, opens: true, is: 'user' },
  businesses: { noun: 'Doanh nghiệp', page: ADMIN_PATH.businesses, opens: true },
  agents: { noun: 'Đại lý', page: ADMIN_PATH.agents, is: 'user' },
  news: { noun: 'Bài viết', page: ADMIN_PATH.news, opens: true },
  banners: { noun: 'Biểu ngữ', page: ADMIN_PATH.banners, opens: true },
  notices: { noun: 'Thông báo', page: ADMIN_PATH.notices, opens: true },
  collections: { noun: 'Bộ sưu tập', page: ADMIN_PATH.collections, opens: true },

  reviews: LISTING,
  reports: LISTING,
  'loyalty-reviews': LISTING,
  'conversation-reports': { noun: 'Báo cáo trò chuyện', page: ADMIN_PATH.reports },
  streets: { noun: 'Đường', page: ADMIN_PATH.streets },
  feedbacks: { noun: 'Góp ý', page: ADMIN_PATH.feedback },
  'banned-words': { noun: 'Từ cấm', page: ADMIN_PATH.bannedWords },

  coupons: { noun: 'Mã giảm giá', page: ADMIN_PATH.coupons },
  invoices: { noun: 'Hóa đơn', page: ADMIN_PATH.invoices },
  transfers: { noun: 'Khoản chuyển', page: ADMIN_PATH.transfers },
  plans: { noun: 'Gói', page: ADMIN_PATH.plans },
  services: { noun: 'Dịch vụ', page: ADMIN_PATH.prices },
  'vat-rates': { noun: 'Thuế suất', page: ADMIN_PATH.prices },
};
