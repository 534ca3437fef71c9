import { sendMessage } from '@chophien/api';
import {
  FAILURE_CODE,
  isTransient,
  retryDelay,
  toFailure,
  type UnsentMessage,
} from '@chophien/domain';
import { inTurn } from './inTurn';
import type { MessagingParts } from './messagingParts';
import { unsentMessagesOf } from './unsentMessages';

/**
 * Sends what waits in storage. Tabs need not agree on who does: each sends only the oldest, and the
 * server takes a `client_id` once, so messages arrive once and in order.
 */
export function sendUnsent(parts: MessagingParts, userId: number, signal: AbortSignal) {
  const { client, storage, live } = parts;
  const unsent = unsentMessagesOf(storage, userId);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  /** Answers whether the server took or refused it. */
  async function settle({ conversation_id: id, client_id, text }: UnsentMessage) {
    const failure = await client
      .load(sendMessage, { id, client_id, text })
      .then(() => null, toFailure);
    if (failure && (isTransient(failure) || failure.code === FAILURE_CODE.unauthorized)) {
      return false;
    }

    // An open thread first loads the message, so that it does not blink out in between.
    await live.emit({ type: 'conversation', id });
    if (failure) unsent.setRefusal(client_id, failure.fields?.text ?? failure.message);
    else unsent.remove(client_id);
    return true;
  }

  const next = () => unsent.read().find(({ refusal }) => refusal === null);

  const flush = inTurn(async () => {
    clearTimeout(timer);
    for (let message = next(); message && !signal.aborted; message = next()) {
      failures = (await settle(message)) ? 0 : failures + 1;
      if (failures > 0) {
        timer = setTimeout(flush, retryDelay(failures));
        return;
      }
    }
  });

  const stops = [
    storage.subscribe(flush),
    live.subscribe(({ type }) => {
      if (type === 'catchUp') void flush();
    }),
  ];
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  });
  void flush();
}
