import { DAY_MS, formatDate, vietnamDay } from '../time/format';
import type { ChatMessage, Thread } from './schemas';

const firstNumber = ({ messages }: Thread) => messages[0]?.number ?? 0;
const lastNumber = ({ messages }: Thread) => messages.at(-1)?.number ?? 0;

/** Takes the newest page. Older messages stay only where they join it without a gap. */
export function withLatest(known: Thread | undefined, latest: Thread): Thread {
  const start = firstNumber(latest);
  if (!known || !latest.has_older || lastNumber(known) < start - 1) return latest;

  const older = known.messages.filter(({ number }) => number < start);
  if (older.length === 0) return latest;
  return { ...latest, messages: [...older, ...latest.messages], has_older: known.has_older };
}

/** Takes an older page, unless the thread has moved on since it was asked for. */
export function withOlder(known: Thread, page: Thread): Thread {
  if (lastNumber(page) !== firstNumber(known) - 1) return known;
  return { ...known, messages: [...page.messages, ...known.messages], has_older: page.has_older };
}

function dayLabel(iso: string, now: number): string {
  const day = vietnamDay(Date.parse(iso));
  if (day === vietnamDay(now)) return 'Hôm nay';
  return day === vietnamDay(now - DAY_MS) ? 'Hôm qua' : formatDate(iso);
}

/** In order, under "Hôm nay", "Hôm qua" or a date, by Vietnam's calendar. */
export function messagesByDay(messages: readonly ChatMessage[], now: number) {
  const days = new Map<string, ChatMessage[]>();
  for (const message of messages) {
    const label = dayLabel(message.sent_at, now);
    days.set(label, [...(days.get(label) ?? []), message]);
  }
  return [...days].map(([label, items]) => ({ label, messages: items }));
}

/** "09:05", in Vietnam's time. */
export function formatMessageTime(iso: string): string {
  return new Date(iso).toLocaleTimeString('en-GB', {
    timeZone: 'Asia/Ho_Chi_Minh',
    hour: '2-digit',
    minute: '2-digit',
  });
}
