import * as z from 'zod/mini';
import { articleKindSchema } from '../content/articles';
import { bannerPageSchema, bannerSchema } from '../content/banners';
import { blockSchema } from '../content/blocks';
import { noticeSchema } from '../content/notices';
import { listingBriefSchema } from '../staff/users';
import { noticePlacementSchema } from './forms';

const editedShape = {
  id: z.int(),
  title: z.string(),
  /** Sent back with a change, which is refused if somebody else has made one since. */
  version: z.int(),
  updated_at: z.string(),
  /** Who changed it last; null for what the program wrote. */
  editor: z.nullable(z.string()),
};

const showingShape = {
  starts_at: z.nullable(z.string()),
  ends_at: z.nullable(z.string()),
  state: z.enum(['draft', 'scheduled', 'running', 'ended']),
};

export const articleRowSchema = z.object({
  ...editedShape,
  ...showingShape,
  kind: articleKindSchema,
  code: z.string(),
});
export type ArticleRow = z.infer<typeof articleRowSchema>;

export const editedArticleSchema = z.extend(articleRowSchema, {
  summary: z.string(),
  body: z.string(),
});
export type EditedArticle = z.infer<typeof editedArticleSchema>;

export const editedBannerSchema = z.extend(bannerSchema, {
  ...editedShape,
  ...showingShape,
  page: bannerPageSchema,
  position: z.int(),
});
export type EditedBanner = z.infer<typeof editedBannerSchema>;

export const noticeRowSchema = z.object({
  ...editedShape,
  ...showingShape,
  placement: noticePlacementSchema,
});
export type NoticeRow = z.infer<typeof noticeRowSchema>;

export const editedNoticeSchema = z.extend(noticeRowSchema, {
  tone: noticeSchema.shape.tone,
  summary: z.string(),
  body: z.string(),
});
export type EditedNotice = z.infer<typeof editedNoticeSchema>;

export const collectionRowSchema = z.object({
  ...editedShape,
  size: z.int(),
  /** How many of its listings visitors see. */
  live: z.int(),
});
export type CollectionRow = z.infer<typeof collectionRowSchema>;

export const editedCollectionSchema = z.object({
  ...editedShape,
  listings: z.array(listingBriefSchema),
});
export type EditedCollection = z.infer<typeof editedCollectionSchema>;

/** A draft as readers would get it. */
export const contentPreviewSchema = z.object({
  title: z.string(),
  summary: z.string(),
  blocks: z.array(blockSchema),
});
export type ContentPreview = z.infer<typeof contentPreviewSchema>;
