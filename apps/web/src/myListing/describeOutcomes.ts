import {
  type Failure,
  formatDate,
  formatNumber,
  LISTING_STATUS_TEXT,
  type ListingOutcome,
  type MyListing,
  myListingBuyUrl,
  type OwnerAction,
  POSTING_FAILURE_CODE,
} from '@chophien/domain';
import type { ToastContent } from '../runtime/toasts';

const DONE: Record<OwnerAction, (what: string) => string> = {
  refresh: (what) => `Đã gia hạn ${what}`,
  show: (what) => `Đã hiện lại ${what}`,
  hide: (what) => `Đã ẩn ${what}`,
  mark_sold: (what) => `Đã chuyển ${what} sang đã bán`,
  delete: (what) => `Đã xóa ${what}`,
  undelete: (what) => `Đã khôi phục ${what}`,
};

function describeOne(action: OwnerAction, { status, expires_at }: MyListing): string {
  const done = DONE[action]('tin');
  if (action === 'refresh' && expires_at) return `${done} đến ${formatDate(expires_at)}.`;
  if (action === 'undelete' && status !== 'active') {
    return `${done}. Tình trạng: ${LISTING_STATUS_TEXT[status].toLowerCase()}.`;
  }
  return `${done}.`;
}

export function describeOutcomes(action: OwnerAction, outcomes: ListingOutcome[]): ToastContent {
  const done = outcomes.filter(({ failure }) => !failure);
  const refused = outcomes.length - done.length;
  const [first] = done;

  if (!first) return { tone: 'critical', message: 'Không tin nào thay đổi được.' };
  if (outcomes.length === 1) {
    return { tone: 'positive', message: describeOne(action, first.listing) };
  }

  const message = `${DONE[action](`${formatNumber(done.length)} tin`)}.`;
  return refused === 0
    ? { tone: 'positive', message }
    : { tone: 'info', message: `${message} ${formatNumber(refused)} tin chưa thay đổi.` };
}

/** Past the free quota, paying is the way on. */
export function describeRefusal({ code, message }: Failure, [listing]: MyListing[]): ToastContent {
  const action =
    listing && code === POSTING_FAILURE_CODE.quotaExceeded
      ? { label: 'Mua ngày đăng', href: myListingBuyUrl(listing) }
      : undefined;
  return { tone: 'critical', message, action };
}
