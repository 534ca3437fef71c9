import {
  BANNED_GROUP_NAMES,
  BANNER_PAGE_NAME,
  BUSINESS_DECISION_NAME,
  CONTENT_TONE_NAME,
  DEFAULT_SERVICES,
  LOYALTY_REVIEW_TYPES,
  NOTICE_PLACEMENT_NAME,
  ROLE_NAME,
} from '@chophien/domain';

// Old entries are read with these words too, so none may be taken away.

export interface FieldWords {
  label: string;
  /** `presence` says only whether there is one, for an id that means nothing to a reader. */
  as?: 'money' | 'percent' | 'presence' | 'count' | 'person';
  /** The names of its fixed values. */
  values?: Record<string, string>;
}

const namesOf = (items: readonly { id: number; name: string }[]) =>
  Object.fromEntries(items.map(({ id, name }) => [id, name]));

/** The fields that staff calls take. A test names whatever a new call leaves without words. */
export const FIELD_WORDS: Record<string, FieldWords> = {
  action: { label: 'Chữ trên nút' },
  amount: { label: 'Số tiền', as: 'money' },
  approve: { label: 'Kết quả', values: { true: 'Chấp nhận', false: 'Từ chối' } },
  body: { label: 'Nội dung' },
  code: { label: 'Mã' },
  content: { label: 'Nội dung chuyển khoản' },
  decision: { label: 'Quyết định', values: BUSINESS_DECISION_NAME },
  description: { label: 'Mô tả' },
  enabled: { label: 'Đang áp dụng' },
  ends_at: { label: 'Kết thúc' },
  except: { label: 'Ngoại lệ' },
  extra_listings: { label: 'Số tin thêm' },
  first_day: { label: 'Ngày đầu' },
  group: { label: 'Nhóm', values: BANNED_GROUP_NAMES },
  handled: { label: 'Đã xử lý' },
  is_active: { label: 'Đang áp dụng' },
  is_listed: { label: 'Hiện cho mọi người' },
  is_on_sale: { label: 'Đang bán' },
  is_recommended: { label: 'Được gợi ý' },
  kind: { label: 'Kiểu giảm', values: { percent: 'Theo phần trăm', amount: 'Theo số tiền' } },
  last_day: { label: 'Ngày cuối' },
  listing_ids: { label: 'Số tin', as: 'count' },
  max_discount: { label: 'Giảm tối đa', as: 'money' },
  min_total: { label: 'Đơn tối thiểu', as: 'money' },
  name: { label: 'Tên' },
  note: { label: 'Ghi chú' },
  outcome: { label: 'Kết quả', values: { upheld: 'Có vi phạm', dismissed: 'Bỏ qua' } },
  page: { label: 'Trang', values: BANNER_PAGE_NAME },
  per_user_limit: { label: 'Lượt dùng mỗi người' },
  percent: { label: 'Thuế suất', as: 'percent' },
  photo_id: { label: 'Ảnh', as: 'presence' },
  placement: { label: 'Vị trí', values: NOTICE_PLACEMENT_NAME },
  position: { label: 'Thứ tự' },
  price: { label: 'Giá', as: 'money' },
  push_ups: { label: 'Lượt đẩy tin' },
  reason: { label: 'Lý do' },
  reference: { label: 'Mã giao dịch' },
  reported_at: { label: 'Báo cáo lúc' },
  requested_at: { label: 'Yêu cầu lúc' },
  review_type_id: { label: 'Kết quả', values: namesOf(LOYALTY_REVIEW_TYPES) },
  role: { label: 'Vai trò', values: ROLE_NAME },
  service_ids: { label: 'Chỉ cho dịch vụ', values: namesOf(DEFAULT_SERVICES) },
  starts_at: { label: 'Bắt đầu', values: { now: 'Ngay' } },
  starts_on: { label: 'Từ ngày' },
  summary: { label: 'Tóm tắt' },
  term: { label: 'Từ' },
  text: { label: 'Lời giới thiệu' },
  title: { label: 'Tiêu đề' },
  tone: { label: 'Màu', values: CONTENT_TONE_NAME },
  total_limit: { label: 'Tổng lượt dùng' },
  up_to: { label: 'Các báo cáo đến' },
  url: { label: 'Liên kết' },
  user_id: { label: 'Người dùng', as: 'person' },
  value: { label: 'Mức giảm' },
  vip_days: { label: 'Số ngày VIP' },
};
