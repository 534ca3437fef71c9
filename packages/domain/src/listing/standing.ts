import { DAY_MS } from '../time/format';
import { LISTING_TERM_DAYS, REVIEW_STATUS } from './lifecycle';
import {
  type HiddenReason,
  type ListingAction,
  type ListingStatus,
  listingAllows,
  UNDELETE_DAYS,
} from './transitions';

export type ListingReviewStatus = (typeof REVIEW_STATUS)[keyof typeof REVIEW_STATUS];

/**
 * The facts that a listing's state follows from. Each action changes only its own, so that no
 * action can undo another's: undeleting a rejected listing leaves it rejected.
 */
export interface ListingStanding {
  review_status: ListingReviewStatus;
  /** Staff rejected it, and have not approved it since. */
  needs_staff: boolean;
  hidden_reason: HiddenReason | null;
  /** Until it first goes live, it has no place in the order and its term has not begun. */
  was_live: boolean;
  published_at: Date;
  pushed_at: Date;
  expires_at: Date;
  deleted_at: Date | null;
}

export type ListingMove =
  | { action: 'edit'; flagged: boolean; changesRoot: boolean }
  | { action: 'extend'; until: Date }
  | { action: Exclude<ListingAction, 'edit' | 'extend'> };

interface Circumstances {
  now: number;
  /** Whether the listing is paid for, or its seller's other listings leave it a free place. */
  hasRoom: boolean;
  /** Its seller's account is. */
  isSuspended: boolean;
}

export type ListingAdvance = ListingStanding | 'not_allowed' | 'no_room';

const HIDDEN_STATUS: Record<HiddenReason, ListingStatus> = {
  owner: 'hidden',
  sold: 'sold',
  unpaid: 'unpaid',
  staff: 'suspended',
};

export const undeleteDeadline = (deletedAt: Date) => deletedAt.getTime() + UNDELETE_DAYS * DAY_MS;

export function listingStatusOf(standing: ListingStanding, now: number): ListingStatus {
  const { deleted_at, review_status, hidden_reason, was_live, expires_at } = standing;
  if (deleted_at) return undeleteDeadline(deleted_at) > now ? 'deleted' : 'purged';
  if (review_status === REVIEW_STATUS.rejected) return 'rejected';
  if (review_status === REVIEW_STATUS.waiting) return 'waiting';
  if (hidden_reason) return HIDDEN_STATUS[hidden_reason];
  return was_live && expires_at.getTime() <= now ? 'expired' : 'active';
}

const later = (one: Date, other: Date) => (one > other ? one : other);

/** Days that were paid for beyond a term are kept. */
function renewed({ expires_at }: ListingStanding, now: number): Date {
  return later(expires_at, new Date(now + LISTING_TERM_DAYS * DAY_MS));
}

function changesOf(
  from: ListingStanding,
  move: ListingMove,
  now: number,
): Partial<ListingStanding> {
  const termIsOver = from.expires_at.getTime() <= now;

  switch (move.action) {
    case 'hide':
      return { hidden_reason: 'owner' };
    case 'mark_sold':
      return { hidden_reason: 'sold' };
    case 'show':
      return { hidden_reason: null, ...(termIsOver && { expires_at: renewed(from, now) }) };
    case 'refresh':
      return { expires_at: renewed(from, now), ...(termIsOver && { pushed_at: new Date(now) }) };
    case 'delete':
      return { deleted_at: new Date(now) };
    case 'undelete':
      return { deleted_at: null };
    case 'edit':
      return {
        review_status:
          move.flagged || from.needs_staff ? REVIEW_STATUS.waiting : REVIEW_STATUS.approved,
      };
    case 'approve':
      return { review_status: REVIEW_STATUS.approved, needs_staff: false };
    case 'reject':
      return { review_status: REVIEW_STATUS.rejected, needs_staff: true };
    case 'suspend':
      return from.hidden_reason === 'owner' || from.hidden_reason === 'sold'
        ? {}
        : { hidden_reason: 'staff' };
    case 'restore':
      return from.hidden_reason === 'staff' ? { hidden_reason: null } : {};
    case 'push':
      return { pushed_at: new Date(now) };
    case 'extend':
      return { expires_at: later(from.expires_at, move.until) };
    case 'admit':
      return { hidden_reason: null };
    case 'lapse':
      return { hidden_reason: 'unpaid' };
  }
}

/** What a listing becomes. Every way into `active` passes the quota here. */
export function advanceListing(
  from: ListingStanding,
  move: ListingMove,
  { now, hasRoom, isSuspended }: Circumstances,
): ListingAdvance {
  const status = listingStatusOf(from, now);
  if (!listingAllows(status, move.action)) return 'not_allowed';

  const to = { ...from, ...changesOf(from, move, now) };
  if (listingStatusOf(to, now) !== 'active') return to;
  if (isSuspended) return { ...to, hidden_reason: 'staff' };

  const changesRoot = move.action === 'edit' && move.changesRoot;
  if (!hasRoom && (status !== 'active' || changesRoot)) {
    // An action whose whole point is to be live fails; any other happens, and the listing waits.
    const wantsLive = status === 'active' || move.action === 'show' || move.action === 'refresh';
    return wantsLive ? 'no_room' : { ...to, hidden_reason: 'unpaid' };
  }
  if (to.was_live) return to;

  const published_at = new Date(now);
  const expires_at = renewed(to, now);
  return { ...to, was_live: true, published_at, pushed_at: published_at, expires_at };
}

function whyHiddenAtFirst(flagged: boolean, { hasRoom, isSuspended }: Circumstances) {
  if (isSuspended) return 'staff';
  return flagged || hasRoom ? null : 'unpaid';
}

/** A post: live when clean and within the quota, and otherwise waiting for staff or for payment. */
export function firstStanding(flagged: boolean, circumstances: Circumstances): ListingStanding {
  const { now } = circumstances;
  const hidden_reason = whyHiddenAtFirst(flagged, circumstances);
  return {
    review_status: flagged ? REVIEW_STATUS.waiting : REVIEW_STATUS.approved,
    needs_staff: false,
    hidden_reason,
    was_live: !flagged && !hidden_reason,
    published_at: new Date(now),
    pushed_at: new Date(now),
    expires_at: new Date(now + LISTING_TERM_DAYS * DAY_MS),
    deleted_at: null,
  };
}
