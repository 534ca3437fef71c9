import * as z from 'zod/mini';
import { blockSchema } from './blocks';

export const noticeSchema = z.object({
  /** Unique among dashboard notices, login notices and announcements together. */
  id: z.int(),
  tone: z.enum(['info', 'caution']),
  title: z.string(),
  summary: z.string(),
  /** Whether there is more to read than the summary. */
  has_body: z.boolean(),
  published_at: z.string(),
});
export type Notice = z.infer<typeof noticeSchema>;

export const noticeDetailSchema = z.extend(noticeSchema, { blocks: z.array(blockSchema) });
export type NoticeDetail = z.infer<typeof noticeDetailSchema>;
