import type { UserNotification } from '../notification';
import { PATH } from '../site/constants';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../time';
import { SAMPLE_NOW } from './listings';

type Told = Pick<UserNotification, 'kind' | 'title' | 'body' | 'url'> & { age: number };

const TOLD: Told[] = [
  {
    kind: 'price_drop',
    title: 'Tin bạn đã lưu giảm còn 27,5 triệu',
    body: 'Honda Vision 2022 chính chủ, biển Sài Gòn. Giá trước đó: 29 triệu.',
    url: '/tin/honda-vision-2022-chinh-chu-bien-sai-gon-1042',
    age: 12 * MINUTE_MS,
  },
  {
    kind: 'message',
    title: 'Phạm Minh Quân đã nhắn tin cho bạn',
    body: 'Về tin: Tủ lạnh Toshiba 180 lít còn bảo hành',
    url: `${PATH.inbox}?id=1`,
    age: 2 * HOUR_MS,
  },
  {
    kind: 'saved_search',
    title: '4 tin mới cho tìm kiếm của bạn',
    body: 'Căn hộ 2 phòng ngủ tại Quận 7, dưới 4 tỷ',
    url: PATH.savedSearches,
    age: 5 * HOUR_MS,
  },
  {
    kind: 'listing_review',
    title: 'Tin của bạn đã được duyệt',
    body: 'Tủ lạnh Toshiba 180 lít còn bảo hành đang hiển thị với người mua.',
    url: '/tin/tu-lanh-toshiba-180-lit-con-bao-hanh-1017',
    age: DAY_MS + HOUR_MS,
  },
  {
    kind: 'money',
    title: 'Đã nạp 200.000 đ vào tài khoản',
    body: 'Số dư hiện tại của bạn là 350.000 đ.',
    url: '/dashboard/transactions',
    age: 3 * DAY_MS,
  },
  {
    kind: 'application',
    title: 'Có hồ sơ ứng tuyển mới',
    body: 'Lê Thu Hà ứng tuyển vị trí Nhân viên bán hàng.',
    url: '/dashboard/candidates',
    age: 6 * DAY_MS,
  },
  {
    kind: 'invite',
    title: 'Nhà Đất An Phú mời bạn tham gia nhóm',
    body: 'Bạn có thể nhận lời hoặc từ chối.',
    url: '/dashboard/invitation',
    age: 12 * DAY_MS,
  },
  {
    kind: 'account',
    title: 'Mật khẩu của bạn đã được đổi',
    body: 'Nếu không phải bạn đổi, hãy đặt lại mật khẩu ngay.',
    url: PATH.profile,
    age: 40 * DAY_MS,
  },
];

const UNREAD_COUNT = 3;

/** One of each kind, newest first. The first three are unread. */
export function sampleNotifications(): UserNotification[] {
  return TOLD.map(({ age, ...told }, index) => ({
    ...told,
    id: TOLD.length - index,
    is_read: index >= UNREAD_COUNT,
    created_at: new Date(SAMPLE_NOW - age).toISOString(),
  }));
}
