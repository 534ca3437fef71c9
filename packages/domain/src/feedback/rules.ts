import * as z from 'zod/mini';
import { textSchema } from '../text/schemas';

export const FEEDBACK_LENGTH = { min: 10, max: 2000 } as const;

/** Stored feedback holds these ids. */
export const FEEDBACK_TOPICS = [
  { id: 1, name: 'Tài khoản' },
  { id: 2, name: 'Đăng tin' },
  { id: 3, name: 'Khiếu nại, lừa đảo' },
  { id: 4, name: 'Dữ liệu cá nhân' },
  { id: 5, name: 'Báo lỗi' },
  { id: 6, name: 'Góp ý khác' },
];

const NO_TOPIC = 'Bạn chưa chọn chủ đề.';

export const feedbackSchema = z.object({
  topic_id: z
    .int(NO_TOPIC)
    .check(z.refine((topicId) => FEEDBACK_TOPICS.some(({ id }) => id === topicId), NO_TOPIC)),
  body: textSchema({ label: 'Nội dung', ...FEEDBACK_LENGTH, multiline: true }),
});

/** The form as it is being typed. */
export const feedbackDraftSchema = z.object({ topic_id: z.nullable(z.int()), body: z.string() });
export type FeedbackDraft = z.infer<typeof feedbackDraftSchema>;
