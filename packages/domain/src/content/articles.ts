import * as z from 'zod/mini';
import { blockSchema } from './blocks';

export const articleKindSchema = z.enum(['policy', 'news']);
export type ArticleKind = z.infer<typeof articleKindSchema>;

export const articleSummarySchema = z.object({
  code: z.string(),
  kind: articleKindSchema,
  url: z.string(),
  title: z.string(),
  summary: z.string(),
  published_at: z.string(),
  updated_at: z.string(),
});
export type ArticleSummary = z.infer<typeof articleSummarySchema>;

export const articleSchema = z.extend(articleSummarySchema, { blocks: z.array(blockSchema) });
export type Article = z.infer<typeof articleSchema>;
