import {
  ADMIN_PATH,
  BANNER_PAGE_NAME,
  CONTENT_TONE_NAME,
  editorUrl,
  managedUserUrl,
  NOTICE_PLACEMENT_NAME,
  ROLE_NAME,
} from '@chophien/domain';

// The words for what staff calls take. A test names whatever a new call leaves without them.
// Old entries are read with them too, so none may be taken away.

interface TargetWords {
  noun: string;
  urlOf(id: number): string;
}

const edited = (noun: string, path: string) => ({
  noun,
  urlOf: (id: number) => editorUrl(path, id),
});

/** By the part of a call's path after `/admin/`. */
export const TARGET_WORDS: Record<string, TargetWords> = {
  users: { noun: 'Người dùng', urlOf: managedUserUrl },
  news: edited('Bài viết', ADMIN_PATH.news),
  banners: edited('Biểu ngữ', ADMIN_PATH.banners),
  notices: edited('Thông báo', ADMIN_PATH.notices),
  collections: edited('Bộ sưu tập', ADMIN_PATH.collections),
};

export interface FieldWords {
  label: string;
  /** `presence` says only whether there is one, for an id that means nothing to a reader. */
  as?: 'money' | 'percent' | 'presence' | 'count' | 'reference';
  /** The names of its fixed values. */
  values?: Record<string, string>;
}

export const FIELD_WORDS: Record<string, FieldWords> = {
  action: { label: 'Chữ trên nút' },
  body: { label: 'Nội dung' },
  code: { label: 'Mã' },
  ends_at: { label: 'Kết thúc' },
  listing_ids: { label: 'Số tin', as: 'count' },
  page: { label: 'Trang', values: BANNER_PAGE_NAME },
  photo_id: { label: 'Ảnh', as: 'presence' },
  placement: { label: 'Vị trí', values: NOTICE_PLACEMENT_NAME },
  position: { label: 'Thứ tự' },
  reason: { label: 'Lý do' },
  role: { label: 'Vai trò', values: ROLE_NAME },
  starts_at: { label: 'Bắt đầu', values: { now: 'Ngay' } },
  summary: { label: 'Tóm tắt' },
  text: { label: 'Lời giới thiệu' },
  title: { label: 'Tiêu đề' },
  tone: { label: 'Màu', values: CONTENT_TONE_NAME },
  url: { label: 'Liên kết' },
};
