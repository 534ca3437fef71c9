import {
  CONVERSATION_REPORT_REASONS,
  MODERATION_FAILURE_CODE,
  type ReportedConversation,
  type ReportOutcome,
} from '@chophien/domain';
import { and, desc, eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { users } from '../account';
import { conversations, conversationReports as reports } from '../inbox';
import { hasStatus, type WorkPage, type WorkStatus } from './work';

const sellers = alias(users, 'sellers');
const buyers = alias(users, 'buyers');

export const countReportedConversations = ({ db }: Context, status: WorkStatus) =>
  db().$count(reports, hasStatus(reports.handled_at, status));

/** Staff read only the messages that a report copied, never the conversation itself. */
export async function listReportedConversations(context: Context, page: WorkPage) {
  const rows = await context
    .db()
    .select({
      report: reports,
      chat: conversations,
      sellerName: sellers.full_name,
      buyerName: buyers.full_name,
    })
    .from(reports)
    .innerJoin(conversations, eq(conversations.id, reports.conversation_id))
    .innerJoin(sellers, eq(sellers.id, conversations.seller_id))
    .leftJoin(buyers, eq(buyers.id, conversations.buyer_id))
    .where(hasStatus(reports.handled_at, page.status))
    .orderBy(desc(reports.handled_at), reports.id)
    .limit(page.limit)
    .offset(page.offset);

  const items = rows.map(({ report, chat, sellerName, buyerName }): ReportedConversation => {
    const seller = { id: chat.seller_id, name: sellerName };
    const buyer = { id: chat.buyer_id, name: buyerName ?? 'Khách chưa đăng nhập' };
    const isBySeller = report.reporter_id === chat.seller_id;
    return {
      id: report.id,
      listing_id: chat.listing_id,
      listing_title: chat.listing_title,
      reporter: isBySeller ? seller : buyer,
      reported: isBySeller ? buyer : seller,
      reason: CONVERSATION_REPORT_REASONS.find(({ id }) => id === report.reason)?.name ?? '',
      note: report.note,
      messages: report.evidence.map(({ side, ...message }) => ({
        ...message,
        by_reported: (side === 'seller') !== isBySeller,
      })),
      reported_at: report.created_at.toISOString(),
      outcome: report.outcome,
    };
  });
  return { items, total: await countReportedConversations(context, page.status) };
}

export async function decideConversation(
  { db, now }: Context,
  { id, outcome, reported_at }: { id: number; outcome: ReportOutcome; reported_at: string },
): Promise<void> {
  const isAsRead = eq(reports.created_at, new Date(reported_at));
  const decided = await db()
    .update(reports)
    .set({ outcome, handled_at: new Date(now()) })
    .where(and(eq(reports.id, id), isAsRead, hasStatus(reports.handled_at, 'waiting')))
    .returning({ id: reports.id });
  if (decided.length > 0) return;

  const message = 'Báo cáo này vừa được xử lý hoặc bổ sung. Bạn hãy xem lại.';
  throw brokenRule(MODERATION_FAILURE_CODE.alreadyDecided, message);
}
