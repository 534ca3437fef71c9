import { type LiveEvent, liveEventSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import type { Listen } from '../database/connection';
import type { Log } from '../log';

export const LIVE_CHANNEL = 'live_events';

/** On one process. The oldest makes way, since it is the likeliest to have lost its browser. */
export const MAX_STREAMS_PER_USER = 10;

const announcementSchema = z.object({ user_id: z.int(), event: liveEventSchema });

interface Subscriber {
  onEvent(event: LiveEvent): void;
  /** The hub has dropped this subscriber. */
  onEnd(): void;
}

/** Hands what any process announces to this one's streams. It listens from the first of them on. */
export function createHub(listen: Listen, log: Log) {
  const byUser = new Map<number, Subscriber[]>();
  let listening: ReturnType<Listen> | undefined;

  const everyone = () => [...byUser.values()].flat();

  function onPayload(payload: string) {
    try {
      const { user_id, event } = z.parse(announcementSchema, JSON.parse(payload));
      for (const subscriber of byUser.get(user_id) ?? []) subscriber.onEvent(event);
    } catch {
      log.warn('Passed over a live event that this version does not know');
    }
  }

  function onResume() {
    for (const subscriber of everyone()) subscriber.onEvent({ type: 'catchUp' });
  }

  function remove(userId: number, subscriber: Subscriber) {
    const others = byUser.get(userId)?.filter((other) => other !== subscriber) ?? [];
    if (others.length > 0) byUser.set(userId, others);
    else byUser.delete(userId);
  }

  return {
    /** Nothing that is announced after this has answered is missed. Answers the way to leave. */
    async subscribe(userId: number, subscriber: Subscriber): Promise<() => void> {
      listening ??= listen(LIVE_CHANNEL, { onPayload, onResume }).catch((error: unknown) => {
        listening = undefined;
        throw error;
      });
      await listening;

      const all = [...(byUser.get(userId) ?? []), subscriber];
      byUser.set(userId, all.slice(-MAX_STREAMS_PER_USER));
      for (const oldest of all.slice(0, -MAX_STREAMS_PER_USER)) oldest.onEnd();
      return () => remove(userId, subscriber);
    },

    countStreams: () => everyone().length,

    async close(): Promise<void> {
      for (const subscriber of everyone()) subscriber.onEnd();
      const stop = await listening?.catch(() => undefined);
      await stop?.();
    },
  };
}

export type LiveHub = ReturnType<typeof createHub>;
