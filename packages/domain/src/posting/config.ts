import * as z from 'zod/mini';
import { choiceSchema, rootCategorySchema } from '../category/schemas';
import { priceUnitSchema } from '../price/schemas';

const fieldShape = { key: z.string(), label: z.string(), required: z.boolean() };

export const postingFieldSchema = z.discriminatedUnion('type', [
  z.object({ ...fieldShape, type: z.literal('choice'), choices: z.array(choiceSchema) }),
  /** Its choices are the models of the brand chosen in `brand_id`. */
  z.object({ ...fieldShape, type: z.literal('model') }),
  /** A year from `min` up to next year. */
  z.object({ ...fieldShape, type: z.literal('year'), min: z.int() }),
  z.object({
    ...fieldShape,
    type: z.literal('number'),
    /** Such as "m²" or "km"; empty for a plain count. */
    unit: z.string(),
    min: z.number(),
    max: z.number(),
    decimals: z.boolean(),
  }),
]);
export type PostingField = z.infer<typeof postingFieldSchema>;

/** The posting form of one category. */
export const postingConfigSchema = z.object({
  category_id: z.int(),
  subcategory_id: z.nullable(z.int()),
  fields: z.array(postingFieldSchema),
  /** A job asks for a salary range, everything else for one price. */
  pricing: z.enum(['price', 'salary']),
  price_label: z.string(),
  /** The first is the default. */
  price_units: z.array(priceUnitSchema),
  photo_required: z.boolean(),
  title_example: z.string(),
  body_hint: z.string(),
});
export type PostingConfig = z.infer<typeof postingConfigSchema>;

/** What the wizard needs first. A guest has used no quota and has no contact. */
export const postingStartSchema = z.object({
  categories: z.array(rootCategorySchema),
  quotas: z.array(z.object({ category_id: z.int(), limit: z.int(), used: z.int() })),
  contact: z.nullable(z.object({ contact_name: z.string(), phone: z.string() })),
});
export type PostingStart = z.infer<typeof postingStartSchema>;
