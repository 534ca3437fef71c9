import * as z from 'zod/mini';
import { type Photo, photoSchema, type UploadStatus } from '../photo/rules';
import { placeSiteSchema } from '../place/schemas';
import { currencySchema, priceUnitSchema } from '../price/schemas';

export const POSTING_STEPS = ['category', 'details', 'pricing', 'review'] as const;
export type PostingStep = (typeof POSTING_STEPS)[number];

const choice = z.nullable(z.int());

/** The wizard's form exactly as typed, so that an error never alters or drops anything. */
export const postingValuesSchema = z.object({
  /** The category to post in: a subcategory, or a root that has none. */
  category_id: choice,
  title: z.string(),
  body: z.string(),
  /** By field key: a typed number, or a choice's id in digits. Empty means unanswered. */
  attributes: z.record(z.string(), z.string()),
  video_url: z.string(),
  negotiable: z.boolean(),
  price: z.string(),
  /** Null takes the category's default. */
  price_unit: z.nullable(priceUnitSchema),
  salary_min: z.string(),
  salary_max: z.string(),
  currency: currencySchema,
  city_id: choice,
  district_id: choice,
  ward_id: choice,
  new_ward_id: choice,
  // Drafts that were stored before these were asked for have none of them.
  street_id: z._default(choice, null),
  project_id: z._default(choice, null),
  /** A street that its district's list may lack: one just proposed, or the edited listing's. */
  own_street: z._default(z.nullable(placeSiteSchema), null),
  address_form: z._default(z.enum(['old', 'new']), 'old'),
  is_anonymous: z._default(z.boolean(), false),
  contact_name: z.string(),
  /** The member that an agent is posting for. */
  user_id: z.optional(z.int()),
});
export type PostingValues = z.infer<typeof postingValuesSchema>;

export const EMPTY_POSTING_VALUES: PostingValues = {
  category_id: null,
  title: '',
  body: '',
  attributes: {},
  video_url: '',
  negotiable: false,
  price: '',
  price_unit: null,
  salary_min: '',
  salary_max: '',
  currency: 'VND',
  city_id: null,
  district_id: null,
  ward_id: null,
  new_ward_id: null,
  street_id: null,
  project_id: null,
  own_street: null,
  address_form: 'old',
  is_anonymous: false,
  contact_name: '',
};

/** A photo in the wizard, from the moment it is picked. */
export interface PhotoUpload {
  key: string;
  name: string;
  status: UploadStatus;
  /** From 0 to 1, where the uploader can tell. */
  progress?: number;
  /** Set once it is uploaded. */
  photo?: Photo;
  error?: string;
  /** Whether sending the same file again could work. */
  retryable?: boolean;
}

/** A draft as the browser stores it. A change of shape needs a new version and an upgrade. */
export const savedDraftSchema = z.object({
  version: z.literal(1),
  request_id: z.string(),
  step: z.enum(POSTING_STEPS),
  values: postingValuesSchema,
  photos: z.array(photoSchema),
  /** The names of photos that had not reached the server. */
  unsent: z.optional(z.array(z.string())),
  /** The fields that a pasted ad filled, and that the seller has not touched. */
  to_check: z.optional(z.array(z.string())),
  /** For an edit, the version of the listing that it began from. */
  listing_version: z.optional(z.int()),
});
export type SavedDraft = z.infer<typeof savedDraftSchema>;

/** Followed by the account's id. It holds that account's unsaved edits, by listing id. */
export const EDIT_DRAFTS_PREFIX = 'posting_edits:';
export const editDraftsSchema = z.record(z.string(), savedDraftSchema);
