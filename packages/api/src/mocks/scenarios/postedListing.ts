import {
  type CategoryPath,
  DAY_MS,
  LISTING_TERM_DAYS,
  type ListingDetail,
  listingUrl,
  type Photo,
  type PostingInput,
  type Self,
} from '@chophien/domain';
import { describeAttributes, highlightsOf } from '@chophien/domain/catalog';
import { SAMPLE_CITIES, sampleListing } from '@chophien/domain/samples';

interface Posting {
  id: number;
  input: PostingInput;
  category: CategoryPath;
  images: Photo[];
  self: Self;
  now: number;
}

/** What was typed, over a sample listing that supplies the rest. */
export function postedListing({ id, input, category, images, self, now }: Posting): ListingDetail {
  const { title, body, attributes, price, salary, currency, city_id, district_id } = input;
  const leafId = (category.child ?? category.root).id;
  const city = SAMPLE_CITIES.find((each) => each.id === city_id);
  const district = city?.districts.find((each) => each.id === district_id);

  return sampleListing({
    ...{ id, title, body, attributes, price, salary, currency, city_id, district_id, images },
    url: listingUrl({ id, title }),
    category_id: category.root.id,
    subcategory_id: category.child?.id ?? null,
    price_unit: input.price_unit ?? 'total',
    location: `${district?.name}, ${city?.name}`,
    highlights: highlightsOf(leafId, attributes),
    specs: describeAttributes(leafId, attributes),
    cover: images[0] ?? null,
    image_count: images.length,
    services: 0,
    contact_name: input.contact_name ?? self.full_name,
    published_at: new Date(now).toISOString(),
    expires_at: new Date(now + LISTING_TERM_DAYS * DAY_MS).toISOString(),
  });
}
