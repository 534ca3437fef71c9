import {
  blockPartner,
  deleteConversations,
  markConversationRead,
  markInboxRead,
  reportConversation,
  unblockPartner,
} from '@chophien/api';
import { conversationReportSchema, invalidFields, toFailure, validate } from '@chophien/domain';
import type { InboxActions } from '@chophien/ui';
import { useRuntime } from '../runtime/runtime';
import { useUnsent } from './useUnsent';

export function useInboxActions(onDeleted: (ids: number[]) => void): InboxActions {
  const { client, live, toasts } = useRuntime();
  const unsent = useUnsent();

  /** Answers the failure, for a dialog to show. */
  async function change(request: Promise<unknown>, done: string) {
    const failure = await request.then(() => null, toFailure);
    await live.emit({ type: 'inbox' });
    if (!failure) toasts.show({ tone: 'positive', message: done });
    return failure;
  }

  async function changeAtOnce(request: Promise<unknown>, done: string) {
    const failure = await change(request, done);
    if (failure) toasts.show({ tone: 'critical', message: failure.message });
  }

  return {
    onMarkRead: (ids) =>
      changeAtOnce(
        Promise.all(ids.map((id) => client.load(markConversationRead, { id }))),
        'Đã đánh dấu đã đọc.',
      ),
    onMarkAllRead: () => changeAtOnce(client.load(markInboxRead, {}), 'Đã đánh dấu đã đọc.'),
    onBlock: (id) => change(client.load(blockPartner, { id }), 'Đã chặn người này.'),
    onUnblock: (id) => changeAtOnce(client.load(unblockPartner, { id }), 'Đã bỏ chặn.'),

    async onDelete(ids) {
      const failure = await change(client.load(deleteConversations, { ids }), 'Đã xóa trò chuyện.');
      if (failure) return failure;
      unsent.removeIn(ids);
      onDeleted(ids);
      return null;
    },

    async onReport(id, report) {
      const checked = validate(conversationReportSchema, report);
      if (!checked.ok) return invalidFields(checked.fields);
      const request = client.load(reportConversation, { id, ...checked.value });
      return change(request, 'Đã gửi báo cáo. Cảm ơn bạn.');
    },
  };
}
