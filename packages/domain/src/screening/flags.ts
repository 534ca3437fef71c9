import * as z from 'zod/mini';

/** Stored with listings and banned words, so none may be renamed. */
export const bannedGroupSchema = z.enum(
  [
    'drugs',
    'weapons',
    'explosives',
    'tobacco',
    'liquor',
    'wildlife',
    'people',
    'counterfeit',
    'medicine',
    'chemicals',
    'relics',
    'services',
    'other',
  ],
  'Bạn chưa chọn nhóm hàng.',
);
export type BannedGroup = z.infer<typeof bannedGroupSchema>;

const bannedWordFlagSchema = z.object({
  kind: z.literal('banned_word'),
  term: z.string(),
  group: bannedGroupSchema,
  field: z.enum(['title', 'body', 'contact_name', 'street']),
  /** Where it stands in that field, as for `slice`. */
  start: z.int(),
  end: z.int(),
  /** The match among its neighbours. Once staff accept these words, they pass in later edits. */
  excerpt: z.string(),
});
export type BannedWordFlag = z.infer<typeof bannedWordFlagSchema>;

/** One reason why a listing waits for staff. `listing_id` is the other listing's. */
export const screeningFlagSchema = z.discriminatedUnion('kind', [
  bannedWordFlagSchema,
  z.object({ kind: z.literal('duplicate_text'), listing_id: z.int(), similarity: z.number() }),
  z.object({
    kind: z.literal('reused_photo'),
    photo_id: z.string(),
    listing_id: z.int(),
    other_photo_id: z.string(),
  }),
  z.object({ kind: z.literal('absurd_price'), side: z.enum(['low', 'high']), limit: z.number() }),
]);
export type ScreeningFlag = z.infer<typeof screeningFlagSchema>;
