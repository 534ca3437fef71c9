import { DAY_MS, IMPRESSION_BATCH_LIMIT } from '@chophien/domain';
import { afterEach, expect, test, vi } from 'vitest';
import { BATCH_DELAY_MS, createImpressionQueue } from './impressionQueue';

function setUp() {
  vi.useFakeTimers({ now: Date.UTC(2026, 2, 15) });
  const batches = [];
  return { batches, queue: createImpressionQueue((ids) => batches.push(ids), Date.now) };
}

afterEach(() => vi.useRealTimers());

test('cards that are seen together are sent together, once each', () => {
  const { batches, queue } = setUp();
  for (const id of [1, 2, 1]) queue.add(id);
  vi.advanceTimersByTime(BATCH_DELAY_MS - 1);
  queue.add(3);
  expect(batches).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(batches).toEqual([[1, 2, 3]]);
});

test('a card is sent again only on another day', () => {
  const { batches, queue } = setUp();
  for (const wait of [BATCH_DELAY_MS, DAY_MS, BATCH_DELAY_MS]) {
    queue.add(1);
    vi.advanceTimersByTime(wait);
  }
  expect(batches).toEqual([[1], [1]]);
});

test('no batch is empty or larger than the server takes', () => {
  const { batches, queue } = setUp();
  for (let id = 1; id <= IMPRESSION_BATCH_LIMIT + 1; id++) queue.add(id);
  queue.flush();
  queue.flush();
  expect(batches.map((ids) => ids.length)).toEqual([IMPRESSION_BATCH_LIMIT, 1]);
  expect(vi.getTimerCount()).toBe(0);
});
