import { markConversationRead } from '@chophien/api';
import { CONTACT_TYPE, dataOf, MAX_UNSENT_MESSAGES, type Thread } from '@chophien/domain';
import type { OpenThread } from '@chophien/ui';
import { useEffect, useRef } from 'react';
import { v4 as uuid } from 'uuid';
import { useRuntime } from '../runtime/runtime';
import { trackContact } from '../tracking/trackContact';
import { useThread } from './useThread';
import { useUnsent } from './useUnsent';

/** Marks what is on show as read. A hidden tab loads the thread again when it is shown. */
function useMarkRead(thread: Thread | undefined) {
  const { client, live } = useRuntime();
  const marked = useRef('');

  useEffect(() => {
    const up_to = thread?.messages.at(-1)?.number;
    if (!thread?.conversation.unread || !up_to || document.hidden) return;
    const { id } = thread.conversation;
    const mark = `${id}:${up_to}`;
    if (marked.current === mark) return;

    marked.current = mark;
    client.load(markConversationRead, { id, up_to }).then(
      () => live.emit({ type: 'conversation', id }),
      // It stays unread, and is marked when the thread is next loaded.
      () => {
        marked.current = '';
      },
    );
  }, [thread, client, live]);
}

export function useOpenThread(id: number | null): OpenThread | null {
  const runtime = useRuntime();
  const loaded = useThread(id);
  const unsent = useUnsent();
  const thread = dataOf(loaded.thread);
  useMarkRead(thread);
  if (id === null) return null;

  const arrived = new Set(thread?.messages.map(({ client_id }) => client_id));
  const waiting = unsent
    .read()
    .filter(({ conversation_id, client_id }) => conversation_id === id && !arrived.has(client_id));

  return {
    ...loaded,
    id,
    unsent: waiting,
    onSend(text) {
      if (unsent.read().length >= MAX_UNSENT_MESSAGES) {
        const message = `Bạn có ${MAX_UNSENT_MESSAGES} tin nhắn chưa gửi được. Hãy đợi có mạng hoặc xóa bớt.`;
        runtime.toasts.show({ tone: 'critical', message });
        return false;
      }
      unsent.add({ client_id: uuid(), conversation_id: id, text, refusal: null });

      const { listing, side } = thread?.conversation ?? {};
      const isFirst = side === 'buyer' && arrived.size + waiting.length === 0;
      if (listing && isFirst) trackContact(runtime, listing.id, CONTACT_TYPE.chat);
      return true;
    },
    onResend: (clientId) => unsent.setRefusal(clientId, null),
    onDiscard: unsent.remove,
  };
}
