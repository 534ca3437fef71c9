import { LIVE_HEARTBEAT_MS, type LiveEvent } from '@chophien/domain';
import type { Context } from '../context';
import { CACHE_CONTROL } from '../http/cacheControl';

export const EVENT_STREAM = 'text/event-stream';

/** A reader that is this far behind is dropped. It catches up when it comes back. */
const MOST_UNREAD_FRAMES = 200;

/** A comment would keep the connection open too, but a page's script could not see it. */
const HEARTBEAT = 'event: heartbeat\ndata:\n\n';

const frameOf = (event: LiveEvent) => `data: ${JSON.stringify(event)}\n\n`;

/** A user's events as server-sent events. `isAllowed` is asked again before each, and each heartbeat. */
export async function openEventStream(
  { live, log }: Context,
  userId: number,
  isAllowed: () => Promise<boolean>,
): Promise<Response> {
  let output: ReadableStreamDefaultController<Uint8Array> | undefined;
  let writing = Promise.resolve();

  function release() {
    output = undefined;
    clearInterval(heartbeat);
    subscribing.then(
      (unsubscribe) => unsubscribe(),
      () => {},
    );
  }

  function end() {
    output?.close();
    release();
  }

  async function write(frame: string) {
    if (!output) return;
    if ((await isAllowed()) && output?.desiredSize) output.enqueue(Buffer.from(frame));
    else end();
  }

  function send(frame: string) {
    writing = writing
      .then(() => write(frame))
      .catch((error: unknown) => {
        log.warn({ error }, 'A live stream failed');
        end();
      });
  }

  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        output = controller;
      },
      cancel: release,
    },
    { highWaterMark: MOST_UNREAD_FRAMES },
  );
  const subscribing = live.subscribe(userId, {
    onEvent: (event) => send(frameOf(event)),
    onEnd: end,
  });
  const heartbeat = setInterval(() => send(HEARTBEAT), LIVE_HEARTBEAT_MS);
  await subscribing.catch((error: unknown) => {
    release();
    throw error;
  });
  send(frameOf({ type: 'catchUp' }));

  return new Response(body, {
    headers: {
      'Content-Type': EVENT_STREAM,
      // Neither a compressing proxy nor nginx may hold events back.
      'Cache-Control': `${CACHE_CONTROL.never}, no-transform`,
      'X-Accel-Buffering': 'no',
    },
  });
}
