import { HOUR_MS, MINUTE_MS } from '../time/format';

/** When a listing is pushed, in Vietnam's time: days 1 (Monday) to 7, and whole hours 0 to 23. */
export interface PushTimes {
  days: readonly number[];
  hours: readonly number[];
}

export const PUSH_UP = {
  /** A scheduled push-up that would come later than this is passed over. */
  graceMs: 30 * MINUTE_MS,
  /** A second push-up so soon is a slip, and would buy nothing. */
  pauseMs: MINUTE_MS,
  historyPageSize: 5,
} as const;

export const PUSH_DAY_NAMES = ['T2', 'T3', 'T4', 'T5', 'T6', 'T7', 'CN'] as const;

const HOURS_A_DAY = 24;
const HOURS_A_WEEK = PUSH_DAY_NAMES.length * HOURS_A_DAY;
const A_MONDAY = Date.parse('1970-01-05T00:00:00+07:00');

function isPushTime({ days, hours }: PushTimes, time: number): boolean {
  const hourOfWeek = ((time - A_MONDAY) / HOUR_MS) % HOURS_A_WEEK;
  const day = Math.floor(hourOfWeek / HOURS_A_DAY) + 1;
  return days.includes(day) && hours.includes(hourOfWeek % HOURS_A_DAY);
}

/** The first time of the schedule that is later than `after`. Null without a day or an hour. */
export function nextPushTime(times: PushTimes, after: number): number | null {
  const hour = Math.floor(after / HOUR_MS);
  for (let ahead = 1; ahead <= HOURS_A_WEEK; ahead++) {
    const time = (hour + ahead) * HOUR_MS;
    if (isPushTime(times, time)) return time;
  }
  return null;
}

/** Whether a time of the schedule has only just passed. */
export function isPushOnTime(times: PushTimes, now: number): boolean {
  const time = nextPushTime(times, now - PUSH_UP.graceMs);
  return time !== null && time <= now;
}

export function formatPushHour(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

/** "08:00, 20:00 hằng ngày", or "08:00 vào T2, T4". */
export function describePushTimes({ days, hours }: PushTimes): string {
  const names = PUSH_DAY_NAMES.filter((_, index) => days.includes(index + 1));
  const when = names.length === PUSH_DAY_NAMES.length ? 'hằng ngày' : `vào ${names.join(', ')}`;
  return `${hours.map(formatPushHour).join(', ')} ${when}`;
}
