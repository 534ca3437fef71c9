import { type Attributes, CHOICE_KEYS, FEATURED_FLAGS, LISTING_TAG } from '@chophien/domain';
import type { ListingRow } from '../../listing';
import { listCities } from '../../place';
import { FEATURED, facetOf } from '../terms';

const OWN_IDS = [
  'category_id',
  'subcategory_id',
  'city_id',
  'district_id',
  'ward_id',
  'new_province_id',
  'new_ward_id',
  'street_id',
  'project_id',
] as const;

interface Reading {
  answers: Partial<Attributes>;
  bedrooms?: number;
  isByOwner: boolean;
}

/** Everything that a listing is filtered and counted by. A job may be in several cities. */
export function facetsOf(listing: ListingRow, { answers, bedrooms, isByOwner }: Reading): string[] {
  const facets = new Set<string>();
  const add = (key: string, value: number | null | undefined) => {
    if (typeof value === 'number' && Number.isInteger(value)) facets.add(facetOf(key, value));
  };

  for (const key of OWN_IDS) add(key, listing[key]);
  for (const key of CHOICE_KEYS) add(key, answers[key]);
  for (const id of listing.other_city_ids) {
    add('city_id', id);
    add('new_province_id', listCities().find((city) => city.id === id)?.new_province_id);
  }
  add('rooms', bedrooms);

  if (isByOwner) add('tag_id', LISTING_TAG.byOwner);
  if (listing.photo_ids.length > 0) add('tag_id', LISTING_TAG.withPhotos);
  if (listing.video_url) add('tag_id', LISTING_TAG.withVideo);
  if (listing.services & FEATURED_FLAGS) facets.add(FEATURED);
  return [...facets];
}
