import type { ConversationReport } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { listMessages } from './messages';
import { conversationReports, type MemberRow } from './tables';

const EVIDENCE_MESSAGES = 100;

interface Reporter {
  me: Pick<MemberRow, 'conversation_id' | 'user_id'>;
}

/** A second report of the same conversation by the same user replaces the first, and waits anew. */
export async function saveReport(context: Context, { me }: Reporter, report: ConversationReport) {
  const { conversation_id, user_id: reporter_id } = me;
  const everything = { conversation_id, deleted_up_to: 0 };
  const rows = await listMessages(context, everything, { limit: EVIDENCE_MESSAGES });
  const content = {
    ...report,
    evidence: rows.map(({ side, text, sent_at }) => ({
      side,
      text,
      sent_at: sent_at.toISOString(),
    })),
    created_at: new Date(context.now()),
  };

  await context
    .db()
    .insert(conversationReports)
    .values({ conversation_id, reporter_id, ...content })
    .onConflictDoUpdate({
      target: [conversationReports.reporter_id, conversationReports.conversation_id],
      set: { ...content, handled_at: null, outcome: null },
    });
}
