import {
  CATEGORY,
  DAY_MS,
  FEATURED_FLAGS,
  LISTING_TERM_DAYS,
  MINUTE_MS,
  type PlaceIds,
  USER_TYPE,
  vietnamYear,
} from '@chophien/domain';
import {
  type Ad,
  createAdSeries,
  createRandom,
  pickCategory,
  pickServices,
} from '@chophien/domain/samples';
import { REGULAR } from './logins';
import { createPlacePicker, streetNamedIn } from './places';
import { createSellerPicker, type DemoSeller } from './sellers';

const SEED = 2026;
const SPAN_DAYS = 28;
const SHARE = { expired: 0.015, anonymous: 0.01, vip: 0.06 };

const FEATURED_ROOTS = [
  CATEGORY.property,
  CATEGORY.motorbike,
  CATEGORY.electronics,
  CATEGORY.car,
  CATEGORY.furniture,
  CATEGORY.property,
  CATEGORY.hobby,
  CATEGORY.job,
  CATEGORY.fashion,
  CATEGORY.property,
  CATEGORY.appliance,
  CATEGORY.service,
];

/** Well under the free quota, so that the demo login can post in every category. */
const REGULAR_LISTINGS = 4;
const REGULAR_CITY_ID = 79;

export interface PlannedListing {
  ad: Ad;
  place: PlaceIds;
  street_id: number | null;
  project_id: number | null;
  seller: DemoSeller;
  services: number;
  is_anonymous: boolean;
  published_at: Date;
}

/** The demo's listings, oldest first. They are the same each time, but for their dates. */
export function planListings(count: number, now: number): PlannedListing[] {
  const random = createRandom(SEED);
  const pickPlace = createPlacePicker(random);
  const pickSeller = createSellerPicker(random, now);
  // Promoted listings are shown together, so they must differ from each other above all.
  const series = { promoted: createAdSeries(), ordinary: createAdSeries() };
  const expiredCount = Math.ceil(count * SHARE.expired);
  let featuredCount = 0;

  const planned = Array.from({ length: count }, (_, index): PlannedListing => {
    const isExpired = index < expiredCount;
    // Denser towards the present, as on a site whose older listings get sold.
    const days = isExpired
      ? LISTING_TERM_DAYS + 10 - (9 * index) / expiredCount
      : SPAN_DAYS * (1 - (index + random.between(0, 1)) / count) ** 1.3;
    const services = isExpired ? 0 : pickServices(random, SHARE.vip);
    // Nổi bật goes round the roots, so that the home page shows some of each.
    const rootId =
      services & FEATURED_FLAGS
        ? FEATURED_ROOTS[featuredCount++ % FEATURED_ROOTS.length]
        : undefined;
    const place = pickPlace();
    const nextAd = services ? series.promoted : series.ordinary;
    const ad = nextAd({
      random,
      categoryId: pickCategory(random, rootId),
      place,
      year: vietnamYear(now),
    });
    return {
      ad,
      place: place.ids,
      street_id: streetNamedIn(ad, place.district.id),
      project_id: null,
      seller: pickSeller(place.city.id, ad.category_id),
      services,
      is_anonymous: services === 0 && random.chance(SHARE.anonymous),
      published_at: new Date(now - Math.round(days * DAY_MS) - 2 * MINUTE_MS),
    };
  });

  const { full_name, phone } = REGULAR;
  const regular = {
    full_name,
    phone,
    user_type_id: USER_TYPE.silver,
    created_at: new Date(now - 400 * DAY_MS),
  };
  const nearby = planned
    .slice(expiredCount)
    .filter(({ place, is_anonymous }) => place.city_id === REGULAR_CITY_ID && !is_anonymous);
  for (const listing of random.some(nearby, REGULAR_LISTINGS)) listing.seller = regular;
  return planned;
}
