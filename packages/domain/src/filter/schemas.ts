import * as z from 'zod/mini';
import { choiceSchema } from '../category/schemas';
import { searchFiltersSchema } from '../search/schemas';
import { ID_KEYS, RANGE_KEYS } from './keys';

/** In place of a category's id: the filters of a search that has none. */
export const ALL_CATEGORIES = 0;

const idKeySchema = z.enum(ID_KEYS);
export const filterKeySchema = z.enum([...ID_KEYS, ...RANGE_KEYS]);

/** `group_id` is one of its filter's `groups`. */
const groupedChoiceSchema = z.extend(choiceSchema, { group_id: z.optional(z.int()) });

/** A main filter has a chip of its own above the results. */
const filterShape = { id: z.int(), label: z.string(), main: z.boolean() };

export const filterSchema = z.discriminatedUnion('type', [
  z.object({
    ...filterShape,
    type: z.literal('choice'),
    key: idKeySchema,
    choices: z.array(groupedChoiceSchema),
    groups: z.array(choiceSchema),
  }),
  /** Its choices follow the value of `parent`, and come with the filter values. */
  z.object({ ...filterShape, type: z.literal('dependent'), key: idKeySchema, parent: idKeySchema }),
  z.object({
    ...filterShape,
    type: z.literal('range'),
    key: z.enum(RANGE_KEYS),
    unit: z.string(),
    decimals: z.boolean(),
    presets: z.array(z.partial(z.object({ min: z.number(), max: z.number() }))),
  }),
]);
export type Filter = z.infer<typeof filterSchema>;

export const filterConfigSchema = z.object({ category_id: z.int(), items: z.array(filterSchema) });
export type FilterConfig = z.infer<typeof filterConfigSchema>;

const countedChoiceSchema = z.extend(groupedChoiceSchema, { total: z.int() });
export type CountedChoice = z.infer<typeof countedChoiceSchema>;

export const filterValuesSchema = z.object({
  /** How many listings the search finds. What is not exact is a lower bound. */
  total: z.int(),
  total_is_exact: z.boolean(),
  counts_are_exact: z.boolean(),
  items: z.array(
    z.object({
      key: filterKeySchema,
      /** The brand of these models, the district of these wards, and so on. */
      parent_id: z.optional(z.int()),
      choices: z.array(countedChoiceSchema),
    }),
  ),
});
export type FilterValues = z.infer<typeof filterValuesSchema>;

const filterNameSchema = z.object({ key: idKeySchema, id: z.int(), name: z.string() });
export type FilterName = z.infer<typeof filterNameSchema>;

/** What a chip row needs to know about a search. */
const searchOutlineSchema = z.object({
  /** The search, with what its keywords say merged in as ids. */
  read: searchFiltersSchema,
  /** The filters in force, in words. An unknown id has no name. */
  names: z.array(filterNameSchema),
  /** The main filters of its category. */
  main: z.array(z.object({ key: filterKeySchema, label: z.string() })),
});
export type SearchOutline = z.infer<typeof searchOutlineSchema>;

/** Result pages, each with how many listings it has. */
export const countedLinksSchema = z.object({
  title: z.string(),
  items: z.array(
    z.object({ label: z.string(), url: z.string(), total: z.int(), current: z.boolean() }),
  ),
  total: z.int(),
  counts_are_exact: z.boolean(),
});
export type CountedLinks = z.infer<typeof countedLinksSchema>;

export const quickLinksSchema = z.extend(countedLinksSchema, { outline: searchOutlineSchema });
export type QuickLinks = z.infer<typeof quickLinksSchema>;
