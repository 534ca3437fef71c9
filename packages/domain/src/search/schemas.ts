import * as z from 'zod/mini';
import { amountSchema } from '../price/schemas';
import { idSchema, textSchema } from '../text/schemas';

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
    /** In đồng, inclusive. A salary range matches when it overlaps. */
    price_min: amountSchema,
    price_max: amountSchema,
    sort: searchSortSchema,
  }),
);
export type SearchFilters = z.infer<typeof searchFiltersSchema>;

export const displaySchema = z.enum(['row', 'grid']);
export type Display = z.infer<typeof displaySchema>;
