import {
  coverServiceFor,
  type ListingServices,
  type ListingStatus,
  SERVICE_REFUSAL,
  serviceIdsFor,
  serviceName,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { quotasOf, statusOf } from '../lifecycle';
import type { ListingRow } from '../listing';
import { coveredListingIds } from '../promotion';

const WHY_NOT: Record<ListingStatus, string | null> = {
  active: null,
  unpaid: null,
  waiting: 'Tin đang chờ duyệt. Bạn mua được dịch vụ ngay khi tin được duyệt.',
  hidden: 'Tin đang ẩn. Bạn hãy hiện lại tin rồi mua dịch vụ.',
  sold: 'Tin đã được đánh dấu là đã bán. Bạn hãy hiện lại tin rồi mua dịch vụ.',
  expired: 'Tin đã hết hạn. Bạn hãy gia hạn tin rồi mua dịch vụ.',
  rejected: 'Tin đã bị từ chối nên không dùng được dịch vụ.',
  suspended: 'Tin đang bị khóa nên không dùng được dịch vụ.',
  deleted: 'Tin đã bị xóa nên không dùng được dịch vụ.',
  purged: 'Tin đã bị xóa nên không dùng được dịch vụ.',
};

/** Whether only the quota keeps it from being live, so that paying is its one way there. */
async function needsCover(context: Context, listing: ListingRow, status: ListingStatus) {
  if (status !== 'expired' && status !== 'hidden') return status === 'unpaid';
  if ((await coveredListingIds(context, listing.user_id)).includes(listing.id)) return false;
  return (await quotasOf(context, listing.user_id)).some(
    ({ category_id, used, limit }) => category_id === listing.category_id && used >= limit,
  );
}

/** Only a live listing is promoted, or one that the purchase itself will put live. */
export async function eligibilityOf(
  context: Context,
  listing: ListingRow,
): Promise<Pick<ListingServices, 'required_service_id' | 'unavailable_reason'>> {
  const status = statusOf(listing, context.now());
  return (await needsCover(context, listing, status))
    ? { required_service_id: coverServiceFor(listing.category_id), unavailable_reason: null }
    : { required_service_id: null, unavailable_reason: WHY_NOT[status] };
}

export async function assertCanTake(
  context: Context,
  listing: ListingRow | null,
  lines: { service_id: number; quantity: number }[],
): Promise<void> {
  if (!listing) {
    throw brokenRule(SERVICE_REFUSAL.listingNotLive, 'Dịch vụ này cần gắn với một tin đăng.');
  }
  const { required_service_id: required, unavailable_reason } = await eligibilityOf(
    context,
    listing,
  );
  if (unavailable_reason) throw brokenRule(SERVICE_REFUSAL.listingNotLive, unavailable_reason);

  const offered = serviceIdsFor(listing.category_id);
  const stranger = lines.find(({ service_id }) => !offered.includes(service_id));
  if (stranger) {
    const message = `Dịch vụ ${serviceName(stranger.service_id)} không áp dụng cho danh mục của tin này.`;
    throw brokenRule(SERVICE_REFUSAL.notOffered, message);
  }

  // Days beyond the cover would run while the listing is hidden again.
  const longest = Math.max(...lines.map(({ quantity }) => quantity));
  if (
    required &&
    !lines.some((line) => line.service_id === required && line.quantity === longest)
  ) {
    const message = `Tin này vượt số tin miễn phí, nên cần mua kèm ít nhất ${longest} ngày ${serviceName(required)}.`;
    throw brokenRule(SERVICE_REFUSAL.needsCover, message);
  }
}
