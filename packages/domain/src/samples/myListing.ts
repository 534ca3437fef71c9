import { CATEGORY, WEBSITE } from '../category/ids';
import { CONTACT_TYPE, FREE_QUOTA, REVIEW_STATUS } from '../listing/lifecycle';
import { listingSummarySchema } from '../listing/schemas';
import { type ListingStatus, STATE_OF_STATUS } from '../listing/transitions';
import type {
  ListingDay,
  ListingEvent,
  ListingLead,
  MyListing,
  MyListingCounts,
  MyListingFilters,
} from '../myListing/schemas';
import { DAY_MS, HOUR_MS, vietnamDay } from '../time/format';
import { SAMPLE_NOW, sampleListings } from './listings';
import { createRandom } from './random';
import { sampleListing } from './townHouse';

const inDays = (days: number) => new Date(SAMPLE_NOW + days * DAY_MS).toISOString();
const hoursAgo = (hours: number) => new Date(SAMPLE_NOW - hours * HOUR_MS).toISOString();

const REJECTION = 'Ảnh trong tin là ảnh của người bán khác. Bạn hãy dùng ảnh tự chụp.';

function reviewOf(status: ListingStatus) {
  if (status === 'rejected') return REVIEW_STATUS.rejected;
  return status === 'waiting' ? REVIEW_STATUS.waiting : REVIEW_STATUS.approved;
}

/** The `index`th of a seller's listings, in that status. */
export function sampleMyListing(status: ListingStatus = 'active', index = 0): MyListing {
  const listing = sampleListings({ count: index + 1, seed: 6 })[index] ?? sampleListing();
  const wasLive = status !== 'waiting' && status !== 'unpaid';
  const views = wasLive ? 412 - ((index * 97) % 380) : 0;

  return {
    ...listingSummarySchema.parse(listing),
    ...(status !== 'active' && { services: 0 }),
    state: STATE_OF_STATUS[status],
    status,
    review_status: reviewOf(status),
    review_note: status === 'rejected' ? REJECTION : null,
    version: 1,
    expires_at: wasLive ? inDays(status === 'expired' ? -4 : 26 - ((index * 8) % 26)) : null,
    undelete_until: status === 'deleted' ? inDays(21) : null,
    figures: { impressions: views * 14, views, contacts: Math.floor(views / 23) },
  };
}

const STATUSES: ListingStatus[] = [
  'active',
  'active',
  'active',
  'active',
  'waiting',
  'rejected',
  'expired',
  'expired',
  'hidden',
  'sold',
  'unpaid',
  'deleted',
];

export const sampleMyListings = () => STATUSES.map(sampleMyListing);

export const SAMPLE_MY_LISTING_COUNTS: MyListingCounts = {
  active: 4,
  waiting: 1,
  rejected: 1,
  expired: 2,
  hidden: 3,
  deleted: 1,
};

export const SAMPLE_MY_LISTING_FILTERS: MyListingFilters = {
  websites: [
    { id: WEBSITE.main, name: 'Mua bán', total: 7 },
    { id: WEBSITE.property, name: 'Nhà đất', total: 4 },
    { id: WEBSITE.jobs, name: 'Việc làm', total: 1 },
  ],
  quotas: [
    { category_id: CATEGORY.property, name: 'Bất động sản', limit: FREE_QUOTA, used: 3 },
    { category_id: CATEGORY.motorbike, name: 'Xe máy', limit: FREE_QUOTA, used: 1 },
  ],
};

/** The days up to `SAMPLE_NOW`, oldest first. */
export function sampleListingDays(count: number): ListingDay[] {
  const random = createRandom(count);
  return Array.from({ length: count }, (_, index) => {
    const views = random.int(6, 22);
    return {
      day: vietnamDay(SAMPLE_NOW - (count - 1 - index) * DAY_MS),
      impressions: views * random.int(9, 15),
      views,
      contacts: Math.floor(views / 9),
    };
  });
}

export const SAMPLE_LISTING_LEADS: ListingLead[] = [
  {
    user_id: 21,
    name: 'Phạm Minh Khoa',
    avatar_url: null,
    types: [CONTACT_TYPE.call, CONTACT_TYPE.chat],
    contacted_at: hoursAgo(2),
    state: 'new',
    conversation_id: 1,
  },
  {
    user_id: 22,
    name: 'Công Tằng Tôn Nữ Hoàng Bảo Ngọc Phương Anh',
    avatar_url: null,
    types: [CONTACT_TYPE.call],
    contacted_at: hoursAgo(30),
    state: 'negotiating',
    conversation_id: null,
  },
  {
    user_id: 23,
    name: 'Lê Thu Hà',
    avatar_url: null,
    types: [CONTACT_TYPE.chat],
    contacted_at: hoursAgo(100),
    state: 'lost',
    conversation_id: 2,
  },
];

export const SAMPLE_LISTING_EVENTS: ListingEvent[] = [
  { id: 5, kind: 'push', note: null, created_at: hoursAgo(5) },
  { id: 4, kind: 'approve', note: null, created_at: hoursAgo(70) },
  { id: 3, kind: 'edit', note: null, created_at: hoursAgo(73) },
  { id: 2, kind: 'reject', note: REJECTION, created_at: hoursAgo(90) },
  { id: 1, kind: 'post', note: null, created_at: hoursAgo(96) },
];
