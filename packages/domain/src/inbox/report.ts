import * as z from 'zod/mini';
import { textSchema } from '../text/schemas';

export const CONVERSATION_REPORT_NOTE_LENGTH = 500;

const reasonSchema = z.enum(['scam', 'harassment', 'spam', 'other'], 'Bạn chưa chọn lý do.');
export type ConversationReportReason = z.infer<typeof reasonSchema>;

export const CONVERSATION_REPORT_REASONS: { id: ConversationReportReason; name: string }[] = [
  { id: 'scam', name: 'Có dấu hiệu lừa đảo' },
  { id: 'harassment', name: 'Quấy rối, xúc phạm' },
  { id: 'spam', name: 'Quảng cáo, tin nhắn rác' },
  { id: 'other', name: 'Lý do khác' },
];

export const conversationReportSchema = z.object({
  reason: reasonSchema,
  note: z._default(
    textSchema({ label: 'Mô tả', min: 0, max: CONVERSATION_REPORT_NOTE_LENGTH, multiline: true }),
    '',
  ),
});
export type ConversationReport = z.infer<typeof conversationReportSchema>;
