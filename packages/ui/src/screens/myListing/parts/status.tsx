import {
  DAY_MS,
  EXPIRY_REMINDER_DAYS,
  formatDate,
  LISTING_STATUS_TEXT,
  type ListingStatus,
  type MyListing,
} from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import { useNow } from '../../../primitives/UiProvider/UiProvider';

const TONES: Record<ListingStatus, BadgeTone> = {
  active: 'brand',
  waiting: 'info',
  rejected: 'critical',
  expired: 'caution',
  hidden: 'neutral',
  sold: 'neutral',
  unpaid: 'caution',
  suspended: 'critical',
  deleted: 'neutral',
  purged: 'neutral',
};

export function endsSoon({ status, expires_at }: MyListing, now: number): boolean {
  if (status !== 'active' || !expires_at) return false;
  return Date.parse(expires_at) - now <= EXPIRY_REMINDER_DAYS * DAY_MS;
}

/** The date that matters in its status. */
export function deadlineOf({ status, expires_at, undelete_until }: MyListing): string | null {
  if (status === 'deleted' && undelete_until) return `Giữ đến ${formatDate(undelete_until)}`;
  if (status === 'expired' && expires_at) return `Từ ${formatDate(expires_at)}`;
  return status === 'active' && expires_at ? `Hạn đến ${formatDate(expires_at)}` : null;
}

export function StatusBadge({ listing }: { listing: MyListing }) {
  if (endsSoon(listing, useNow())) return <Badge tone="caution">Sắp hết hạn</Badge>;
  return <Badge tone={TONES[listing.status]}>{LISTING_STATUS_TEXT[listing.status]}</Badge>;
}
