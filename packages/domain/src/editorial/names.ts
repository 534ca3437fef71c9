import type { Banner, BannerPage } from '../content/banners';
import type { NoticePlacement } from './forms';

export const BANNER_PAGE_NAME: Record<BannerPage, string> = {
  home: 'Trang chủ',
  results: 'Trang kết quả',
};

export const CONTENT_TONE_NAME: Record<Banner['tone'], string> = {
  brand: 'Xanh lá',
  info: 'Xanh dương',
  caution: 'Vàng',
};

export const NOTICE_PLACEMENT_NAME: Record<NoticePlacement, string> = {
  dashboard: 'Trang tài khoản',
  login: 'Trang đăng nhập',
  announcement: 'Trang thông báo',
};
