import { USER_TYPE } from '../account/rank';
import type { AuditEntry } from '../staff/audit';
import { OVERVIEW_DAYS, type SiteOverview } from '../staff/overview';
import {
  type ListingBrief,
  type ManagedUser,
  type ManagedUserDetail,
  managedUserUrl,
} from '../staff/users';
import type { WaitingWork } from '../staff/work';
import { DAY_MS, vietnamDay } from '../time/format';

const TODAY = '2026-03-02T03:00:00.000Z';

export const SAMPLE_WAITING_WORK: WaitingWork = {
  businesses: 2,
  reviews: 12,
  reports: 4,
  streets: 2,
  feedback: 0,
  transfers: 1,
};

export const SAMPLE_SITE_OVERVIEW: SiteOverview = {
  live_listings: 48_210,
  categories: [
    { name: 'Bất động sản', total: 21_400 },
    { name: 'Xe máy', total: 9830 },
    { name: 'Việc làm', total: 7120 },
    { name: 'Đồ điện tử', total: 5600 },
    { name: 'Ô tô', total: 4260 },
  ],
  days: Array.from({ length: OVERVIEW_DAYS }, (_, index) => {
    const level = 100 + index * 2 + ((index * 37) % 23) - (index % 7 === 5 ? 30 : 0);
    const day = vietnamDay(Date.parse(TODAY) - (OVERVIEW_DAYS - 1 - index) * DAY_MS);
    return {
      day,
      listings: level * 12,
      users: level * 2,
      views: level * 410,
      contacts: level * 19,
    };
  }),
  counted_at: TODAY,
};

const SELLER: ManagedUser = {
  id: 35,
  full_name: 'Nguyễn Thị Hồng Nhung',
  avatar_url: null,
  phone: '0912345678',
  email: 'hongnhung.batdongsan.phuongnam@example.com',
  role: 'user',
  user_type_id: USER_TYPE.basic,
  created_at: '2025-06-14T02:00:00.000Z',
  suspension: null,
};

const REASON = 'Nhận tiền cọc rồi không giao hàng';

export const SAMPLE_SUSPENSION = { since: '2026-03-01T08:20:00.000Z', reason: REASON };

export const SAMPLE_MANAGED_USERS: ManagedUser[] = [
  SELLER,
  {
    ...SELLER,
    id: 34,
    full_name: 'Đỗ Văn Tài',
    phone: '0987654321',
    email: null,
    suspension: SAMPLE_SUSPENSION,
  },
  {
    ...SELLER,
    id: 8,
    full_name: 'Phạm Gia Huy',
    phone: '0900000008',
    email: 'huy@example.com',
    role: 'moderator',
  },
];

export const SAMPLE_AUDIT_ENTRIES: AuditEntry[] = [
  {
    id: 3,
    created_at: SAMPLE_SUSPENSION.since,
    actor: { id: 8, name: 'Phạm Gia Huy' },
    action: 'Khóa tài khoản',
    target: { label: 'Người dùng Đỗ Văn Tài', url: managedUserUrl(34) },
    details: [{ label: 'Lý do', value: REASON }],
  },
  {
    id: 2,
    created_at: '2026-02-27T02:05:00.000Z',
    actor: { id: 9, name: 'Võ Thanh Mai' },
    action: 'Sửa biểu ngữ',
    target: { label: 'Biểu ngữ “Xem hàng rồi mới trả tiền”', url: null },
    details: [
      { label: 'Lời giới thiệu', value: 'Vài thói quen nhỏ giúp bạn tránh bị lừa khi mua bán.' },
      { label: 'Trang', value: 'Trang kết quả' },
      { label: 'Màu', value: 'Xanh dương' },
      { label: 'Bắt đầu', value: '08:00 28/02/2026' },
    ],
  },
  {
    id: 1,
    created_at: '2026-02-20T01:00:00.000Z',
    actor: null,
    action: 'Đổi vai trò',
    target: { label: 'Người dùng Phạm Gia Huy', url: managedUserUrl(8) },
    details: [{ label: 'Vai trò', value: 'Kiểm duyệt viên' }],
  },
];

export const SAMPLE_MANAGED_USER: ManagedUserDetail = {
  ...SELLER,
  other_phones: ['0938111222'],
  last_seen_at: '2026-03-02T01:40:00.000Z',
  history: [],
};

export const SAMPLE_LISTING_BRIEFS: ListingBrief[] = [
  {
    id: 3,
    title: 'Honda Vision 2021 chính chủ, đi 12.000 km',
    url: '/tin/honda-vision-3',
    state: 'active',
    published_at: '2026-02-26T03:00:00.000Z',
  },
  {
    id: 2,
    title: 'Cho thuê phòng có gác gần Đại học Bách khoa',
    url: null,
    state: 'hidden',
    published_at: '2026-02-11T03:00:00.000Z',
  },
  {
    id: 1,
    title: 'Tủ lạnh Panasonic 255 lít',
    url: '/tin/tu-lanh-1',
    state: 'expired',
    published_at: '2026-01-04T03:00:00.000Z',
  },
];
