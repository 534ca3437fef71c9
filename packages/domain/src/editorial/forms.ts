import * as z from 'zod/mini';
import { bannerPageSchema, bannerSchema } from '../content/banners';
import { isSafeLink } from '../content/links';
import { noticeSchema } from '../content/notices';
import { slugify } from '../text/fold';
import { idSchema, textSchema } from '../text/schemas';
import { EDITORIAL_LIMIT as LIMIT } from './limits';

const BAD_TIME = 'Thời điểm không đúng.';
const instantSchema = z.iso
  .datetime({ offset: true, error: BAD_TIME })
  .check(z.refine((text) => text >= '1970' && text < '9000', BAD_TIME));

/** `now` starts it at once, unless it has started already. Null makes it a draft. */
const startSchema = z.nullable(z.union([z.literal('now'), instantSchema], BAD_TIME));

const titleSchema = textSchema({ label: 'Tiêu đề', min: 3, max: LIMIT.title });
const summarySchema = textSchema({ label: 'Tóm tắt', min: 3, max: LIMIT.summary });
// Reading Markdown takes time by the square of how deep it nests.
const MOST_MARKS = 2000;
const TOO_DEEP = /^(?: *>| *[*+-][ \t]| *\d{1,9}[.)][ \t]){21}/m;

const bodySchema = (min: number) =>
  textSchema({ label: 'Nội dung', min, max: LIMIT.body, multiline: true }).check(
    z.refine(
      (body) => !TOO_DEEP.test(body),
      'Trích dẫn và danh sách chỉ được lồng nhau tối đa 20 lớp.',
    ),
    z.refine(
      (body) => (body.match(/[*_[]/g)?.length ?? 0) <= MOST_MARKS,
      'Nội dung chỉ được có tối đa 2.000 dấu định dạng (*, _ và [).',
    ),
  );

export const articleFormSchema = z.object({
  title: titleSchema,
  /** The end of its address. Left empty, it is made from the title. */
  code: textSchema({ label: 'Đường dẫn', min: 0, max: LIMIT.code }).check(z.overwrite(slugify)),
  summary: summarySchema,
  body: bodySchema(10),
  starts_at: startSchema,
});
export type ArticleForm = z.infer<typeof articleFormSchema>;

export const bannerFormSchema = z.object({
  title: textSchema({ label: 'Tiêu đề', min: 3, max: LIMIT.bannerTitle }),
  text: textSchema({ label: 'Lời giới thiệu', min: 3, max: LIMIT.bannerText }),
  action: textSchema({ label: 'Chữ trên nút', min: 2, max: LIMIT.bannerAction }),
  url: textSchema({ label: 'Liên kết', min: 1, max: LIMIT.url }).check(
    z.refine(isSafeLink, 'Liên kết cần bắt đầu bằng / hoặc https:// và không có khoảng trắng.'),
  ),
  page: bannerPageSchema,
  tone: bannerSchema.shape.tone,
  /** Lower ones come first. */
  position: z.int().check(z.gte(0), z.lte(999)),
  photo_id: z.nullable(z.string().check(z.maxLength(36))),
  starts_at: startSchema,
  ends_at: z.nullable(instantSchema),
});
export type BannerForm = z.infer<typeof bannerFormSchema>;

export const noticePlacementSchema = z.enum(['dashboard', 'login', 'announcement']);
export type NoticePlacement = z.infer<typeof noticePlacementSchema>;

export const noticeFormSchema = z.object({
  title: titleSchema,
  summary: summarySchema,
  body: bodySchema(0),
  placement: noticePlacementSchema,
  tone: noticeSchema.shape.tone,
  starts_at: startSchema,
  ends_at: z.nullable(instantSchema),
});
export type NoticeForm = z.infer<typeof noticeFormSchema>;

export const collectionFormSchema = z.object({
  title: textSchema({ label: 'Tên bộ sưu tập', min: 3, max: LIMIT.collectionTitle }),
  listing_ids: z.array(idSchema).check(
    z.overwrite((ids: number[]) => [...new Set(ids)]),
    z.maxLength(LIMIT.collectionSize, `Một bộ sưu tập có tối đa ${LIMIT.collectionSize} tin.`),
  ),
});
export type CollectionForm = z.infer<typeof collectionFormSchema>;

/** Texts as they stand in an editor, finished or not. */
export const contentDraftSchema = z.object({
  title: z.string().check(z.maxLength(LIMIT.body)),
  summary: z.string().check(z.maxLength(LIMIT.body)),
  body: bodySchema(0),
});
export type ContentDraft = z.infer<typeof contentDraftSchema>;
