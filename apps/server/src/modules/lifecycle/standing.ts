import {
  type ListingStanding,
  type ListingStatus,
  listingStatusOf,
  STATE_OF_STATUS,
} from '@chophien/domain';
import type { ListingRow } from '../listing';

const LONG_AGO = new Date(0);

export function standingOf(row: ListingRow): ListingStanding {
  return {
    review_status: row.review_status,
    needs_staff: row.needs_staff,
    hidden_reason: row.hidden_reason,
    was_live: row.was_live,
    published_at: row.published_at,
    pushed_at: row.pushed_at,
    expires_at: row.expires_at,
    // One that went with its account has no such time, and no way back.
    deleted_at: row.deleted_at ?? (row.state === 'deleted' ? LONG_AGO : null),
  };
}

export function statusOf(row: ListingRow, now: number): ListingStatus {
  return listingStatusOf(standingOf(row), now);
}

export function columnsOf(standing: ListingStanding, now: number) {
  return { ...standing, state: STATE_OF_STATUS[listingStatusOf(standing, now)] };
}
