import { CATEGORY } from '../category/ids';
import type { ListingDetail } from '../listing/schemas';
import type { ReportDigest } from '../moderation/reports';
import type { ListingReview, ReviewQueue } from '../moderation/review';
import { findBannedWords } from '../screening/findBannedWords';
import { starterBannedTerms } from '../screening/starterTerms';
import { DAY_MS, HOUR_MS } from '../time/format';
import { SAMPLE_NOW, sampleListings } from './listings';
import { samplePhoto } from './photos';

const ago = (ms: number) => new Date(SAMPLE_NOW - ms).toISOString();

const HOUSE = `Nhà 1 trệt 2 lầu, hẻm xe hơi thông, gần chợ và trường học.
Ba phòng ngủ, sân thượng trồng cây, nội thất gỗ để lại hết. Sổ hồng riêng, công chứng trong ngày.`;

function listingOf(categoryId: number, changes: Partial<ListingDetail>): ListingDetail {
  const [listing] = sampleListings({ count: 1, categoryId });
  if (!listing) throw new Error('There is no sample listing in this category');
  return { ...listing, state: 'waiting', services: 0, published_at: ago(HOUR_MS), ...changes };
}

export function sampleReportDigest(): ReportDigest {
  return {
    count: 3,
    reasons: [
      { name: 'Có dấu hiệu lừa đảo', count: 2 },
      { name: 'Giá, ảnh hoặc thông tin không đúng', count: 1 },
    ],
    notes: [{ id: 1, text: 'Người bán đòi chuyển cọc 2 triệu rồi mới cho xem hàng.' }],
    last_reported_at: ago(2 * HOUR_MS),
  };
}

/** A motorbike that comes with something banned. */
export function sampleWordReview(): ListingReview {
  const listing = listingOf(CATEGORY.motorbike, { id: 41 });
  listing.body += '\nAi lấy nhanh mình tặng kèm roi điện và bình xịt hơi cay để đi đêm.';
  return {
    listing,
    category: 'Xe máy',
    version: 1,
    status: 'waiting',
    flags: findBannedWords(listing, starterBannedTerms()),
    compared: [],
    rejection: null,
    reports: null,
    seller: {
      id: 7,
      name: 'Phạm Quốc Huy',
      joined_at: ago(200 * DAY_MS),
      live: 4,
      rejections: 0,
      violations: 0,
    },
  };
}

/** A house with another seller's words and photo, at the price of a bicycle. */
export function sampleCopyReview(): ListingReview {
  const photo = samplePhoto(0);
  const original = { ...photo, id: 'original' };
  const title = 'Bán nhà hẻm xe hơi Huỳnh Tấn Phát, sổ hồng riêng';
  return {
    ...sampleWordReview(),
    listing: listingOf(CATEGORY.propertySale, {
      id: 42,
      title,
      body: `${HOUSE} Cọc trước để giữ chỗ.`,
      images: [photo, samplePhoto(1)],
      price: 4_850_000,
      price_unit: 'total',
    }),
    category: 'Bất động sản, Mua bán',
    flags: [
      { kind: 'duplicate_text', listing_id: 12, similarity: 0.88 },
      { kind: 'reused_photo', photo_id: photo.id, listing_id: 12, other_photo_id: original.id },
      { kind: 'absurd_price', side: 'low', limit: 20_000_000 },
    ],
    compared: [
      {
        id: 12,
        title,
        body: HOUSE,
        status: 'active',
        seller_id: 3,
        seller_name: 'Lê Thị Minh',
        images: [original],
        published_at: ago(6 * DAY_MS),
      },
    ],
    seller: {
      id: 8,
      name: 'Đỗ Văn Tài',
      joined_at: ago(2 * DAY_MS),
      live: 0,
      rejections: 3,
      violations: 1,
    },
  };
}

export function sampleReviewQueue(review = sampleWordReview()): ReviewQueue {
  return { review, total: 7, ahead: 1, previous_id: 40, next_id: 43 };
}
