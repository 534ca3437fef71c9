import * as z from 'zod/mini';

/** A run of text in one style. */
export const spanSchema = z.object({
  text: z.string(),
  strong: z.optional(z.boolean()),
  emphasis: z.optional(z.boolean()),
  href: z.optional(z.string()),
});
export type Span = z.infer<typeof spanSchema>;

const spansSchema = z.array(spanSchema);

/** A part of a body. There is no block for HTML, so no body can carry any. */
export const blockSchema = z.union([
  z.object({ type: z.literal('heading'), level: z.literal([2, 3]), text: z.string() }),
  z.object({ type: z.enum(['paragraph', 'quote']), spans: spansSchema }),
  z.object({
    type: z.literal('list'),
    /** The first item's number; null for bullets. */
    start: z.nullable(z.int()),
    items: z.array(spansSchema),
  }),
]);
export type Block = z.infer<typeof blockSchema>;
