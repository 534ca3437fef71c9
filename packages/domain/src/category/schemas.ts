import * as z from 'zod/mini';

export const categorySchema = z.object({
  id: z.int(),
  parent_id: z.nullable(z.int()),
  name: z.string(),
  /** Unique in the whole tree: the category's results are at `/{slug}`. */
  slug: z.string(),
});
export type Category = z.infer<typeof categorySchema>;

/** The tree has two levels. Cars and motorbikes have no children: brands divide them. */
export const rootCategorySchema = z.extend(categorySchema, {
  /** For tiles on a phone, such as "Nhà đất". */
  short_name: z.string(),
  children: z.array(categorySchema),
});
export type RootCategory = z.infer<typeof rootCategorySchema>;

/** One answer to a question: a brand, a model, a kind of fuel. */
export const choiceSchema = z.object({ id: z.int(), name: z.string() });
export type Choice = z.infer<typeof choiceSchema>;
