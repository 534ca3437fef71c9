import { getLoginInfo } from '@chophien/api';
import { inTurn } from './inTurn';
import type { MessagingParts } from './messagingParts';
import { sendUnsent } from './sendUnsent';
import { shareStream } from './shareStream';

function countUnread({ client, live }: MessagingParts, signal: AbortSignal) {
  const count = inTurn(async () => {
    const info = await client.load(getLoginInfo, {}).catch(() => null);
    if (!info || signal.aborted) return;
    live.setUnread({ messages: info.unread_messages, notifications: info.unread_notifications });
  });

  const unsubscribe = live.subscribe(() => void count());
  signal.addEventListener('abort', () => {
    unsubscribe();
    live.setUnread(null);
  });
}

/** All that runs behind every page for one account, until `signal` ends it. */
export function startMessaging(parts: MessagingParts, userId: number, signal: AbortSignal) {
  if (signal.aborted) return;
  countUnread(parts, signal);
  sendUnsent(parts, userId, signal);
  shareStream(parts, userId, signal);
}
