import type { LiveEvent } from '@chophien/domain';
import { holdStream } from './holdStream';
import type { MessagingParts } from './messagingParts';

/** Runs `lead` once no other tab does, and keeps the turn until `signal` ends it. */
function takeTurn(name: string, signal: AbortSignal, lead: () => void) {
  // Only secure origins have locks. Elsewhere, each visible tab has a stream of its own.
  if (!navigator.locks) return lead();

  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  navigator.locks
    .request(name, { signal }, () => {
      lead();
      return ended;
    })
    .catch(() => signal.aborted || lead());
}

/**
 * A browser allows six HTTP/1.1 connections to a host, so its tabs share one stream. A visible tab
 * holds it: a phone freezes hidden ones, which catch up when they are shown again.
 */
export function shareStream(parts: MessagingParts, userId: number, signal: AbortSignal) {
  const { client, host, live } = parts;
  const name = `live:${userId}`;
  const channel = host.openChannel(name);
  let turn: AbortController | undefined;

  function tellAll(event: LiveEvent) {
    channel.postMessage(event);
    void live.emit(event);
  }

  function restart() {
    turn?.abort();
    if (document.hidden) return;
    turn = new AbortController();
    const ending = turn.signal;
    takeTurn(name, ending, () => holdStream(client, tellAll, ending));
  }

  function resume() {
    restart();
    if (!document.hidden) void live.emit({ type: 'catchUp' });
  }

  channel.onmessage = ({ data }: MessageEvent<LiveEvent>) => {
    if (!document.hidden) void live.emit(data);
  };
  document.addEventListener('visibilitychange', resume, { signal });
  window.addEventListener('online', resume, { signal });
  window.addEventListener('offline', restart, { signal });
  signal.addEventListener('abort', () => {
    turn?.abort();
    channel.close();
  });
  restart();
}
