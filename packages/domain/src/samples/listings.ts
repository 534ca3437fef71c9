import { maskPhone } from '../account/phoneDisplay';
import { describeAttributes, highlightsOf } from '../catalog';
import { listingUrl } from '../listing/address';
import { LISTING_TERM_DAYS } from '../listing/lifecycle';
import { pricePerM2 } from '../listing/pricePerM2';
import type { ListingDetail } from '../listing/schemas';
import { DAY_MS, MINUTE_MS, vietnamYear } from '../time/format';
import type { Ad } from './ads/generate';
import { pickCategory } from './ads/mix';
import { createAdSeries } from './ads/series';
import { pickName, pickRank } from './people';
import { toPhoto } from './photos';
import { describePlace, pickPlace, type SamplePlace } from './places/places';
import { pickServices } from './promotion';
import { createRandom, type Random } from './random';

/** 10:00 on 15 March 2026 in Vietnam. */
export const SAMPLE_NOW = Date.UTC(2026, 2, 15, 3);

const IDS_PER_SEED = 10_000;
const VIP_SHARE = 0.3;

interface Posting {
  id: number;
  ad: Ad;
  place: SamplePlace;
  publishedAt: number;
}

export function toListing(random: Random, { id, ad, place, publishedAt }: Posting): ListingDetail {
  const { pictures, ...content } = ad;
  const leafId = ad.subcategory_id ?? ad.category_id;
  const images = pictures.map((svg, index) => toPhoto(`sample-${id}-${index}`, svg));
  const name = pickName(random);
  return {
    id,
    url: listingUrl({ id, title: ad.title }),
    ...content,
    ...describePlace(place),
    price_per_m2: pricePerM2(ad),
    project: null,
    highlights: highlightsOf(leafId, ad.attributes),
    specs: describeAttributes(leafId, ad.attributes),
    cover: images[0] ?? null,
    images,
    image_count: images.length,
    video_url: null,
    services: pickServices(random, VIP_SHARE),
    state: 'active',
    is_anonymous: false,
    contact_name: name,
    seller: {
      id: random.int(100, 999),
      name,
      avatar_url: null,
      user_type_id: pickRank(random),
      phone_verified: true,
      joined_at: new Date(publishedAt - random.int(20, 1200) * DAY_MS).toISOString(),
    },
    phone: maskPhone('0900'),
    can_message: true,
    published_at: new Date(publishedAt).toISOString(),
    expires_at: new Date(publishedAt + LISTING_TERM_DAYS * DAY_MS).toISOString(),
  };
}

interface SampleOptions {
  count: number;
  /** Each seed has its own listings and ids. */
  seed?: number;
  /** A category of either level. */
  categoryId?: number;
  now?: number;
}

/** Active listings, newest first. A longer list starts with the shorter one. */
export function sampleListings({
  count,
  seed = 1,
  categoryId,
  now = SAMPLE_NOW,
}: SampleOptions): ListingDetail[] {
  const random = createRandom(seed);
  const nextAd = createAdSeries();
  const firstId = (Math.abs(seed) % IDS_PER_SEED) * IDS_PER_SEED + 1;
  return Array.from({ length: count }, (_, index) => {
    const place = pickPlace(random);
    const ad = nextAd({
      random,
      categoryId: pickCategory(random, categoryId),
      place,
      year: vietnamYear(now),
    });
    // Minutes apart at first, then days, and never as old as a whole term.
    const age = (28 * DAY_MS * index ** 2) / (index ** 2 + 2000) + 5 * MINUTE_MS;
    return toListing(random, {
      id: firstId + index,
      ad,
      place,
      publishedAt: now - Math.round(age),
    });
  });
}
