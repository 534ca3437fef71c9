import type { Validated } from '../failure/validate';
import { clockTimeOf, readClockTime, vietnamMidnight } from '../staff/clock';
import { DAY_MS, vietnamDay } from '../time/format';

/** When something is shown. A draft has no start. On its way to the server, a start may be `now`. */
export interface Showing {
  starts_at: string | null;
  ends_at: string | null;
}

export type ShowingState = 'draft' | 'scheduled' | 'running' | 'ended';

export function showingStateOf({ starts_at, ends_at }: Showing, now: number): ShowingState {
  if (starts_at === null) return 'draft';
  if (Date.parse(starts_at) > now) return 'scheduled';
  return ends_at !== null && Date.parse(ends_at) <= now ? 'ended' : 'running';
}

/** A showing as an editor types it. Days are "2026-12-25" or empty. */
export interface ShowingForm {
  start: 'draft' | 'now' | 'later';
  day: string;
  time: string;
  lastDay: string;
}

export function toShowingForm(showing: Showing & { state: ShowingState }): ShowingForm {
  const { starts_at, ends_at, state } = showing;
  const lastDay = ends_at ? vietnamDay(Date.parse(ends_at) - 1) : '';
  if (starts_at && state === 'scheduled') {
    return {
      start: 'later',
      day: vietnamDay(Date.parse(starts_at)),
      time: clockTimeOf(starts_at),
      lastDay,
    };
  }
  return { start: starts_at ? 'now' : 'draft', day: '', time: '08:00', lastDay };
}

export function readShowingForm({ start, day, time, lastDay }: ShowingForm): Validated<Showing> {
  const ends_at = lastDay ? new Date(vietnamMidnight(lastDay) + DAY_MS).toISOString() : null;
  if (start !== 'later')
    return { ok: true, value: { starts_at: start === 'now' ? 'now' : null, ends_at } };

  const clock = readClockTime(time);
  if (!day) return { ok: false, fields: { starts_at: 'Bạn chưa chọn ngày bắt đầu.' } };
  if (clock === null)
    return { ok: false, fields: { start_time: 'Giờ không đúng. Hãy nhập theo dạng 08:30.' } };
  return {
    ok: true,
    value: { starts_at: new Date(vietnamMidnight(day) + clock).toISOString(), ends_at },
  };
}
