import type { ListingState } from '../listing/lifecycle';
import { type ListingStatus, type OwnerAction, UNDELETE_DAYS } from '../listing/transitions';

export const LIFECYCLE_FAILURE_CODE = {
  /** The listing's status does not allow the action. */
  notAllowed: 'listing_state',
  editConflict: 'edit_conflict',
} as const;

/** The most listings that one request acts on or charts. */
export const MY_LISTINGS_BULK_LIMIT = 100;

export const MY_LISTING_SEARCH_LIMIT = 200;

export const MY_LISTING_CHART_DAYS = { default: 30, max: 90 } as const;

export const MY_LISTING_CHART_RANGES: readonly number[] = [7, 30, 90];

/** Leads and lines of history on one page. */
export const MY_LISTING_CARD_PAGE = 10;

/** In the order of the tabs. */
export const MY_LISTING_TABS: readonly { state: ListingState; label: string }[] = [
  { state: 'active', label: 'Đang hiển thị' },
  { state: 'waiting', label: 'Chờ duyệt' },
  { state: 'rejected', label: 'Bị từ chối' },
  { state: 'expired', label: 'Hết hạn' },
  { state: 'hidden', label: 'Đã ẩn' },
  { state: 'deleted', label: 'Đã xóa' },
];

export const LISTING_STATUS_TEXT: Record<ListingStatus, string> = {
  waiting: 'Chờ duyệt',
  active: 'Đang hiển thị',
  expired: 'Hết hạn',
  rejected: 'Bị từ chối',
  hidden: 'Đã ẩn',
  sold: 'Đã bán',
  unpaid: 'Chờ thanh toán',
  suspended: 'Bị tạm ẩn',
  deleted: 'Đã xóa',
  purged: 'Đã xóa hẳn',
};

export const OWNER_ACTION_TEXT: Record<OwnerAction, string> = {
  refresh: 'Gia hạn',
  show: 'Hiện lại',
  hide: 'Ẩn tin',
  mark_sold: 'Đánh dấu đã bán',
  delete: 'Xóa tin',
  undelete: 'Khôi phục',
};

const STATUS_CAUSE: Record<ListingStatus, string> = {
  waiting: 'đang chờ duyệt',
  active: 'đang hiển thị',
  expired: 'đã hết hạn',
  rejected: 'đã bị từ chối',
  hidden: 'đang ẩn',
  sold: 'đã bán',
  unpaid: 'đang chờ thanh toán',
  suspended: 'đang bị tạm ẩn',
  deleted: 'đã bị xóa',
  purged: `đã bị xóa quá ${UNDELETE_DAYS} ngày`,
};

export function listingStatusRefusal(status: ListingStatus): string {
  return `Không thực hiện được vì tin này ${STATUS_CAUSE[status]}.`;
}

export const LEAD_STATES = ['new', 'contacted', 'negotiating', 'won', 'lost'] as const;
export type LeadState = (typeof LEAD_STATES)[number];

export const LEAD_STATE_TEXT: Record<LeadState, string> = {
  new: 'Chưa liên hệ',
  contacted: 'Đã liên hệ',
  negotiating: 'Đang thương lượng',
  won: 'Đã chốt',
  lost: 'Không thành',
};
