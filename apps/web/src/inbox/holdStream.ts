import { type ApiClient, requestTicket } from '@chophien/api';
import { LIVE_HEARTBEAT_MS, type LiveEvent, liveEventSchema, retryDelay } from '@chophien/domain';
import * as z from 'zod/mini';

/** A phone that changes networks leaves its stream open and silent. */
const SILENCE_MS = 2.5 * LIVE_HEARTBEAT_MS;

/** Keeps one stream open until `signal` ends it. `EventSource` would retry with its spent ticket. */
export function holdStream(
  client: ApiClient,
  onEvent: (event: LiveEvent) => void,
  signal: AbortSignal,
) {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function drop() {
    source?.close();
    clearTimeout(timer);
  }

  function retry() {
    drop();
    failures += 1;
    // Spread out, so that a restarted server is not met by everyone at once.
    timer = setTimeout(connect, retryDelay(failures) * (1 - Math.random() / 2));
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  async function connect() {
    const answer = await client.load(requestTicket, { purpose: 'live' }).catch(() => null);
    if (signal.aborted) return;
    if (!answer) return retry();

    source = new EventSource(client.liveStreamUrl(answer.ticket));
    source.addEventListener('error', retry);
    source.addEventListener('heartbeat', () => {
      // Only a stream that has lasted counts as a success.
      failures = 0;
      expectMore();
    });
    source.addEventListener('message', ({ data }) => {
      const event = z.safeParse(liveEventSchema, JSON.parse(data)).data;
      if (event) onEvent(event);
    });
    expectMore();
  }

  if (signal.aborted) return;
  signal.addEventListener('abort', drop);
  void connect();
}
