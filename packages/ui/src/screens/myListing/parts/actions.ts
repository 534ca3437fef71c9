import {
  hasPublicPage,
  listingAllows,
  type MyListing,
  myListingBuyUrl,
  myListingEditUrl,
  OWNER_ACTION_TEXT,
  type OwnerAction,
  ownerActionsFrom,
} from '@chophien/domain';
import {
  ArchiveRestore,
  ArrowUpToLine,
  BadgeCheck,
  CalendarPlus,
  ExternalLink,
  Eye,
  EyeOff,
  type LucideIcon,
  Pencil,
  Sparkles,
  Trash2,
} from 'lucide-react';
import type { MenuItem } from '../../../primitives/Menu/Menu';
import { endsSoon } from './status';

const ACTION_ICONS: Record<OwnerAction, LucideIcon> = {
  refresh: CalendarPlus,
  show: Eye,
  hide: EyeOff,
  mark_sold: BadgeCheck,
  delete: Trash2,
  undelete: ArchiveRestore,
};

type OfferId = OwnerAction | 'view' | 'edit' | 'buy' | 'push';

export type Offer = MenuItem & { id: OfferId };

interface Callbacks {
  onAct: (action: OwnerAction) => void;
  onPush?: () => void;
}

/** All that a seller can do with a listing as it stands. */
export function offersFor(listing: MyListing, { onAct, onPush }: Callbacks): Offer[] {
  const { id, status } = listing;
  const offers: Offer[] = [];

  if (hasPublicPage(listing.state)) {
    offers.push({ id: 'view', label: 'Xem trang tin', icon: ExternalLink, href: listing.url });
  }
  if (listingAllows(status, 'edit')) {
    offers.push({ id: 'edit', label: 'Sửa tin', icon: Pencil, href: myListingEditUrl(id) });
  }
  if (onPush && listingAllows(status, 'push')) {
    offers.push({ id: 'push', label: 'Đẩy tin', icon: ArrowUpToLine, onAction: onPush });
  }
  if (status === 'active' || status === 'unpaid') {
    const label = status === 'unpaid' ? 'Thanh toán' : 'Mua dịch vụ';
    offers.push({ id: 'buy', label, icon: Sparkles, href: myListingBuyUrl(listing) });
  }

  for (const action of ownerActionsFrom(status)) {
    offers.push({
      id: action,
      label: OWNER_ACTION_TEXT[action],
      icon: ACTION_ICONS[action],
      critical: action === 'delete',
      onAction: () => onAct(action),
    });
  }
  return offers;
}

const NEXT_STEPS: Partial<Record<MyListing['status'], OfferId>> = {
  active: 'buy',
  waiting: 'edit',
  rejected: 'edit',
  expired: 'refresh',
  hidden: 'show',
  sold: 'show',
  unpaid: 'buy',
  deleted: 'undelete',
};

/** The one offer that deserves a button. */
export function nextStepOf(listing: MyListing, offers: Offer[], now: number): Offer | undefined {
  const next = endsSoon(listing, now) ? 'refresh' : NEXT_STEPS[listing.status];
  return offers.find(({ id }) => id === next);
}
