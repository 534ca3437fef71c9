import { LIVE_STREAM_PATH, type LiveEvent } from '@chophien/domain';
import { type HttpHandler, http } from 'msw';
import { defaultBase } from '../contract/call';

/** A live stream that gives these events and then stays open. */
export function liveStream(...events: LiveEvent[]): HttpHandler {
  const frames = [': open', ...events.map((event) => `data: ${JSON.stringify(event)}`)];

  return http.get(`*${defaultBase('mail')}${LIVE_STREAM_PATH}`, () => {
    const body = new ReadableStream({
      start: (output) => output.enqueue(new TextEncoder().encode(`${frames.join('\n\n')}\n\n`)),
    });
    return new Response(body, { headers: { 'Content-Type': 'text/event-stream' } });
  });
}
