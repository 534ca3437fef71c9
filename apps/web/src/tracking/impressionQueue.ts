import { IMPRESSION_BATCH_LIMIT, SECOND_MS, vietnamDay } from '@chophien/domain';

export const BATCH_DELAY_MS = 5 * SECOND_MS;

/** Gathers seen listings into batches, each listing once a day. */
export function createImpressionQueue(send: (ids: number[]) => void, now: () => number) {
  const seenOn = new Map<number, string>();
  const waiting: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush() {
    clearTimeout(timer);
    if (waiting.length > 0) send(waiting.splice(0));
  }

  function add(id: number) {
    const today = vietnamDay(now());
    if (seenOn.get(id) === today) return;
    seenOn.set(id, today);
    waiting.push(id);

    if (waiting.length === 1) timer = setTimeout(flush, BATCH_DELAY_MS);
    if (waiting.length === IMPRESSION_BATCH_LIMIT) flush();
  }

  return { add, flush };
}
