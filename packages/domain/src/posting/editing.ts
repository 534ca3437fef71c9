import * as z from 'zod/mini';
import { CATEGORY } from '../category/ids';
import { listingStateSchema } from '../listing/lifecycle';
import { type Attributes, attributesSchema, specSchema } from '../listing/schemas';
import { photoSchema } from '../photo/rules';
import { placeIdsSchema, placeSiteSchema } from '../place/schemas';
import { pricingSchema } from '../price/schemas';
import type { PhotoUpload, PostingValues } from './draft';
import { typedNumber } from './pricing';

/** A listing as its owner edits it. Nothing is masked, whatever its state. */
export const editableListingSchema = z.object({
  id: z.int(),
  /** To be sent back with the edit, which is refused if another came first. */
  version: z.int(),
  state: listingStateSchema,
  /** Why staff rejected it, while it stands rejected. */
  rejection: z.nullable(z.string()),
  category_id: z.int(),
  subcategory_id: z.nullable(z.int()),
  title: z.string(),
  body: z.string(),
  attributes: attributesSchema,
  specs: z.array(specSchema),
  ...pricingSchema.shape,
  ...placeIdsSchema.shape,
  street: z.nullable(placeSiteSchema),
  project: z.nullable(placeSiteSchema),
  address: z.string(),
  new_address: z.nullable(z.string()),
  images: z.array(photoSchema),
  video_url: z.nullable(z.string()),
  contact_name: z.string(),
  is_anonymous: z.boolean(),
  /** Whose it is, if the reader is that user's agent. */
  member: z.optional(z.object({ id: z.int(), name: z.string() })),
});
export type EditableListing = z.infer<typeof editableListingSchema>;

/** Whole numbers are not grouped, since an id or a year is one too. */
export function typedAttributes(attributes: Attributes): PostingValues['attributes'] {
  return Object.fromEntries(
    Object.entries(attributes).map(([key, value]) => [
      key,
      Number.isInteger(value) ? String(value) : typedNumber(value),
    ]),
  );
}

/** The form that would post this listing again. */
export function valuesOfListing(listing: EditableListing): PostingValues {
  const { price, salary, street } = listing;
  const isJob = listing.category_id === CATEGORY.job;
  const range = salary ?? { min: price, max: price };

  return {
    category_id: listing.subcategory_id ?? listing.category_id,
    title: listing.title,
    body: listing.body,
    attributes: typedAttributes(listing.attributes),
    video_url: listing.video_url ?? '',
    negotiable: price === null,
    price: isJob ? '' : typedNumber(price),
    price_unit: listing.price_unit,
    salary_min: isJob ? typedNumber(range.min) : '',
    salary_max: isJob ? typedNumber(range.max) : '',
    currency: listing.currency,
    address_form: 'old',
    city_id: listing.city_id,
    district_id: listing.district_id,
    ward_id: listing.ward_id,
    new_ward_id: listing.new_ward_id,
    street_id: street?.id ?? null,
    own_street: street,
    project_id: listing.project?.id ?? null,
    contact_name: listing.contact_name,
    is_anonymous: listing.is_anonymous,
  };
}

interface Version {
  values: PostingValues;
  photoIds: string[];
}

const pick =
  (...keys: (keyof PostingValues)[]) =>
  ({ values }: Version) =>
    keys.map((key) => values[key]);

const PARTS = [
  { part: 'category', of: pick('category_id') },
  { part: 'title', of: pick('title') },
  { part: 'photos', of: ({ photoIds }: Version) => photoIds },
  {
    part: 'attributes',
    of: ({ values }: Version) =>
      Object.entries(values.attributes)
        .filter(([, typed]) => typed !== '')
        .sort(),
  },
  { part: 'body', of: pick('body') },
  { part: 'video', of: pick('video_url') },
  {
    part: 'price',
    of: pick('negotiable', 'price', 'price_unit', 'salary_min', 'salary_max', 'currency'),
  },
  {
    part: 'place',
    of: pick('city_id', 'district_id', 'ward_id', 'new_ward_id', 'street_id', 'project_id'),
  },
  { part: 'contact', of: pick('contact_name', 'is_anonymous') },
] as const;

export type ListingPart = (typeof PARTS)[number]['part'];

/** The parts in which a form differs from a saved listing, in the wizard's order. */
export function changedParts(
  { values, photos }: { values: PostingValues; photos: readonly PhotoUpload[] },
  saved: EditableListing,
): ListingPart[] {
  const mine = { values, photoIds: photos.map(({ key, photo }) => photo?.id ?? key) };
  const theirs = { values: valuesOfListing(saved), photoIds: saved.images.map(({ id }) => id) };
  return PARTS.filter(({ of }) => JSON.stringify(of(mine)) !== JSON.stringify(of(theirs))).map(
    ({ part }) => part,
  );
}
