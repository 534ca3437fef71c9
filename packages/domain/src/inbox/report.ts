import * as z from 'zod/mini';
import { textSchema } from '../text/schemas';

const reasonSchema = z.enum(['scam', 'harassment', 'spam', 'other'], 'Bạn chưa chọn lý do.');
export type ConversationReportReason = z.infer<typeof reasonSchema>;

export const CONVERSATION_REPORT_REASONS: { value: ConversationReportReason; label: string }[] = [
  { value: 'scam', label: 'Có dấu hiệu lừa đảo' },
  { value: 'harassment', label: 'Quấy rối, xúc phạm' },
  { value: 'spam', label: 'Quảng cáo, tin nhắn rác' },
  { value: 'other', label: 'Lý do khác' },
];

export const conversationReportSchema = z.object({
  reason: reasonSchema,
  note: z._default(textSchema({ label: 'Mô tả', min: 0, max: 500, multiline: true }), ''),
});
export type ConversationReport = z.infer<typeof conversationReportSchema>;
