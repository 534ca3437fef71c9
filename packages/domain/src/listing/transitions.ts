import type { ListingState } from './lifecycle';

export const UNDELETE_DAYS = 30;

/** How long before a term ends its seller is reminded. */
export const EXPIRY_REMINDER_DAYS = 3;

/** `unpaid` is beyond the free quota, and `staff` is the suspension of its seller. */
export type HiddenReason = 'owner' | 'sold' | 'unpaid' | 'staff';

/** A state, told apart further where that changes what may happen next. */
export const LISTING_STATUSES = [
  'waiting',
  'active',
  'expired',
  'rejected',
  'hidden',
  'sold',
  'unpaid',
  'suspended',
  'deleted',
  'purged',
] as const;
export type ListingStatus = (typeof LISTING_STATUSES)[number];

export const STATE_OF_STATUS: Record<ListingStatus, ListingState> = {
  waiting: 'waiting',
  active: 'active',
  expired: 'expired',
  rejected: 'rejected',
  hidden: 'hidden',
  sold: 'hidden',
  unpaid: 'hidden',
  suspended: 'hidden',
  deleted: 'deleted',
  purged: 'deleted',
};

/** What a seller does with one click, to one listing or to many. */
export const OWNER_ACTIONS = [
  'refresh',
  'show',
  'hide',
  'mark_sold',
  'delete',
  'undelete',
] as const;
export type OwnerAction = (typeof OWNER_ACTIONS)[number];

const APPROVED = ['active', 'expired', 'hidden', 'sold', 'unpaid', 'suspended'] as const;
const KEPT = ['waiting', 'rejected', ...APPROVED] as const;

/** The statuses from which each action may start. `advanceListing` says where it leads. */
export const LISTING_TRANSITIONS = {
  hide: ['active', 'expired'],
  show: ['hidden', 'sold', 'unpaid'],
  mark_sold: ['active', 'expired', 'hidden', 'unpaid'],
  refresh: ['active', 'expired'],
  delete: KEPT,
  undelete: ['deleted'],
  edit: KEPT,

  approve: ['waiting'],
  // A deleted one too, or deleting and undeleting would dodge a take-down.
  reject: ['waiting', 'deleted', ...APPROVED],
  suspend: ['waiting', 'rejected', 'active', 'expired', 'unpaid'],
  restore: ['waiting', 'rejected', 'suspended'],

  push: ['active'],
  extend: KEPT,
  admit: ['unpaid'],
  lapse: ['active'],
} as const satisfies Record<OwnerAction | string, readonly ListingStatus[]>;

export type ListingAction = keyof typeof LISTING_TRANSITIONS;

export function listingAllows(status: ListingStatus, action: ListingAction): boolean {
  const from: readonly ListingStatus[] = LISTING_TRANSITIONS[action];
  return from.includes(status);
}

export function ownerActionsFrom(status: ListingStatus): OwnerAction[] {
  return OWNER_ACTIONS.filter((action) => listingAllows(status, action));
}
