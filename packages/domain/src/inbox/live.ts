import * as z from 'zod/mini';
import { SECOND_MS } from '../time/format';

/** Below the `mail` service's base address. It takes a `ticket` in its query. */
export const LIVE_STREAM_PATH = '/v1/live';

/** Shorter than the time after which proxies usually close a silent connection. */
export const LIVE_HEARTBEAT_MS = 25 * SECOND_MS;

/** An event says only what has changed. Its receiver then asks, and rights are checked there. */
export const liveEventSchema = z.discriminatedUnion('type', [
  /** Events may have been missed. Every stream starts with this one. */
  z.object({ type: z.literal('catchUp') }),
  z.object({ type: z.literal('conversation'), id: z.int() }),
  /** Any number of the user's conversations. */
  z.object({ type: z.literal('inbox') }),
  z.object({ type: z.literal('notification') }),
]);
export type LiveEvent = z.infer<typeof liveEventSchema>;
