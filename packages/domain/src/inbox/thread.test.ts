import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMessageTime, messagesByDay, withLatest, withOlder } from './thread';

const PAGE = 3;

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function pageOf(last, deleted) {
  const first = Math.max(deleted + 1, last - PAGE + 1);
  const messages = range(first, Math.max(last, first - 1)).map((number) => ({ number }));
  return { messages, has_older: first > deleted + 1 };
}

test('whatever arrives, is deleted or is paged, a thread has no gap and ends with the newest', () => {
  const step = fc.oneof(fc.nat(8), fc.constantFrom('older', 'delete'));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      let [last, deleted] = [0, 0];
      let thread = pageOf(0, 0);
      for (const next of steps) {
        if (next === 'delete') deleted = last;
        if (typeof next === 'number') last += next;
        if (next !== 'older') thread = withLatest(thread, pageOf(last, deleted));
        else if (thread.has_older) {
          thread = withOlder(thread, pageOf(thread.messages[0].number - 1, deleted));
        }

        const first = thread.messages[0]?.number ?? last + 1;
        expect(thread.messages.map(({ number }) => number)).toEqual(range(first, last));
        expect(first).toBeGreaterThan(deleted);
        expect(thread.has_older).toBe(first > deleted + 1);
      }
    }),
    { seed: 5 },
  );
});

test('older messages stay when a new one arrives', () => {
  const thread = withLatest(withOlder(pageOf(6, 0), pageOf(3, 0)), pageOf(7, 0));
  expect(thread.messages).toHaveLength(7);
});

test('days and times are Vietnam’s', () => {
  const times = ['2026-03-13T16:59:00Z', '2026-03-13T17:00:00Z', '2026-03-14T17:05:00Z'];
  const days = messagesByDay(
    times.map((sent_at) => ({ sent_at })),
    Date.parse('2026-03-15T03:00:00Z'),
  );
  expect(days.map(({ label }) => label)).toEqual(['13/03/2026', 'Hôm qua', 'Hôm nay']);
  expect(times.map(formatMessageTime)).toEqual(['23:59', '00:00', '00:05']);
});
