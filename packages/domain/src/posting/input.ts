import * as z from 'zod/mini';
import { attributesSchema, listingSummarySchema } from '../listing/schemas';
import { extractVideoId } from '../listing/video';
import { PHOTO, PHOTO_MESSAGES } from '../photo/rules';
import { amountSchema, currencySchema, priceUnitSchema, salarySchema } from '../price/schemas';
import { idSchema, textSchema } from '../text/schemas';

export const LISTING_LIMITS = { title: 120, body: 10_000 } as const;

export const POSTING_FAILURE_CODE = {
  quotaExceeded: 'quota_exceeded',
  /** The `request_id` has made a listing already, with other content. */
  alreadyPosted: 'already_posted',
} as const;

const optionalId = z._default(z.nullable(idSchema), null);

/** A new listing. `checkPosting` holds it against its category's form. */
export const postingInputSchema = z.object({
  /** Made by the browser before it sends, so that a repeated request makes one listing. */
  request_id: z.optional(z.uuid()),
  /** A root with `subcategory_id` beside it, or the subcategory by itself. */
  category_id: idSchema,
  subcategory_id: optionalId,
  title: textSchema({ label: 'Tiêu đề', min: 5, max: LISTING_LIMITS.title }),
  body: textSchema({ label: 'Mô tả', min: 10, max: LISTING_LIMITS.body, multiline: true }),
  attributes: z._default(attributesSchema, {}),
  price: z._default(z.nullable(amountSchema), null),
  price_unit: z.optional(priceUnitSchema),
  currency: z._default(currencySchema, 'VND'),
  salary: z._default(z.nullable(salarySchema), null),
  city_id: z.int('Bạn chưa chọn tỉnh, thành phố.'),
  district_id: z.int('Bạn chưa chọn quận, huyện.'),
  ward_id: optionalId,
  /** Defaults to the ward that took over `ward_id`. */
  new_ward_id: optionalId,
  /** A street of the district. */
  street_id: optionalId,
  /** A housing project of the district, for property only. */
  project_id: optionalId,
  /** Ids of the poster's own uploads; the first is the cover. */
  images: z._default(
    z.array(z.string()).check(z.maxLength(PHOTO.maxPerListing, PHOTO_MESSAGES.tooMany)),
    [],
  ),
  video_url: z._default(
    z.nullable(
      z
        .string()
        .check(
          z.refine(
            (text) => extractVideoId(text) !== null,
            'Đường dẫn video không đúng. Hãy dán đường dẫn của một video YouTube.',
          ),
        ),
    ),
    null,
  ),
  /** Defaults to the poster's name. The phone is always the poster's verified one. */
  contact_name: z.optional(textSchema({ label: 'Tên liên hệ', min: 2, max: 60 })),
  is_anonymous: z._default(z.boolean(), false),
  /** The account to post for: the caller's own, or that of an agent's member. */
  user_id: z.optional(idSchema),
  /** Past the free quota, stores the listing hidden until it is paid for, rather than refuse it. */
  beyond_quota: z.optional(z.boolean()),
});
export type PostingInput = z.infer<typeof postingInputSchema>;

/** An edit: the whole listing again, and the version that it was made from. */
export const listingEditSchema = z.extend(
  z.omit(postingInputSchema, { request_id: true, user_id: true, beyond_quota: true }),
  { id: idSchema, version: z.int().check(z.gte(0)) },
);

/** A listing as posting or editing left it. */
export const postedListingSchema = z.extend(listingSummarySchema, {
  /** It is past the free quota, and hidden until it is paid for. */
  unpaid: z.optional(z.boolean()),
});
export type PostedListing = z.infer<typeof postedListingSchema>;
