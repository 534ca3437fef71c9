import * as z from 'zod/mini';
import { amountSchema } from '../price/schemas';
import { idSchema, textSchema } from '../text/schemas';
import { choiceFilterShape, rangeFilterShape } from './attributeFilters';

export const MAX_QUERY_LENGTH = 200;

/** How many past searches the browser keeps. */
export const RECENT_SEARCH_LIMIT = 20;

export const searchSortSchema = z.enum(['relevance', 'newest', 'price_asc', 'price_desc']);
export type SearchSort = z.infer<typeof searchSortSchema>;

export const SORT_LABELS: Record<SearchSort, string> = {
  relevance: 'Phù hợp nhất',
  newest: 'Mới nhất',
  price_asc: 'Giá thấp trước',
  price_desc: 'Giá cao trước',
};

export const searchFiltersSchema = z.partial(
  z.object({
    q: textSchema({ label: 'Từ khóa', min: 0, max: MAX_QUERY_LENGTH }),
    /** A category of either level. */
    category_id: idSchema,
    city_id: idSchema,
    district_id: idSchema,
    ward_id: idSchema,
    new_province_id: idSchema,
    new_ward_id: idSchema,
    street_id: idSchema,
    project_id: idSchema,
    ...choiceFilterShape,
    ...rangeFilterShape,
    tag_id: idSchema,
    /** A collection that staff curate. */
    col_id: idSchema,
    /** In đồng, inclusive. A salary range matches when it overlaps. */
    price_min: amountSchema,
    price_max: amountSchema,
    sort: searchSortSchema,
    /** `typed` turns the correction of `q` off. */
    spelling: z.enum(['typed']),
  }),
);
export type SearchFilters = z.infer<typeof searchFiltersSchema>;

export const guessKindSchema = z.enum([
  'category',
  'brand',
  'model',
  'place',
  'price',
  'salary',
  'area',
  'bedrooms',
  'year',
]);
export type GuessKind = z.infer<typeof guessKindSchema>;

/** How a search was read. A part with nothing to say is left out. */
export const understoodSchema = z.partial(
  z.object({
    /** The filters that were read from `q` and applied, each with the same search without it. */
    guesses: z.array(
      z.object({ kind: guessKindSchema, label: z.string(), without: searchFiltersSchema }),
    ),
    /** What was searched for in place of a mistyped `q`. */
    corrected_q: z.string(),
    /** When nothing was found: the nearest search that finds something, and what it leaves out. */
    loosening: z.object({
      dropped: z.string(),
      filters: searchFiltersSchema,
      total: z.int(),
      total_is_exact: z.boolean(),
    }),
    /** The name of `ward_id`, or else of `new_ward_id`. */
    ward_name: z.string(),
    /** The name of `new_province_id`. */
    new_province_name: z.string(),
    /** The names of `street_id` and `project_id`. */
    street_name: z.string(),
    project_name: z.string(),
  }),
);
export type Understood = z.infer<typeof understoodSchema>;

export const displaySchema = z.enum(['row', 'grid']);
export type Display = z.infer<typeof displaySchema>;
