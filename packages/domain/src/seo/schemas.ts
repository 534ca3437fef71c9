import * as z from 'zod/mini';

export const seoPageSchema = z.enum(['home', 'property', 'policy', 'offices', 'contact', 'plans']);
export type SeoPage = z.infer<typeof seoPageSchema>;

export const seoSchema = z.object({
  /** Without the site's name. */
  title: z.string(),
  description: z.string(),
  /** A full address, or a path where the site's address is not set. */
  canonical: z.string(),
  /** Whether search engines should list the page. */
  indexable: z.boolean(),
});
export type Seo = z.infer<typeof seoSchema>;
