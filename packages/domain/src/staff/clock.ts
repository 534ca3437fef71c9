import { DAY_MS, formatDate, HOUR_MS, MINUTE_MS, vietnamDay } from '../time/format';

/** The first moment of a day in Vietnam, given as "2026-12-25". */
export function vietnamMidnight(day: string): number {
  return Date.parse(`${day}T00:00:00+07:00`);
}

/** "08:05", in Vietnam's time. */
export function clockTimeOf(iso: string): string {
  const time = Date.parse(iso);
  return new Date(time - vietnamMidnight(vietnamDay(time))).toISOString().slice(11, 16);
}

/** "08:05 25/12/2026", in Vietnam's time. */
export function formatMoment(iso: string): string {
  return `${clockTimeOf(iso)} ${formatDate(iso)}`;
}

/** Milliseconds after midnight for "8:30", "08.30", "8h30", "8 giờ" or "8". Anything else is null. */
export function readClockTime(text: string): number | null {
  const [, hours, minutes = '0'] =
    /^(\d{1,2})(?:(?:[:.hg]|giờ)(\d{2})?)?$/.exec(
      text.normalize('NFKC').toLowerCase().replace(/\s/g, ''),
    ) ?? [];
  const time = Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS;
  return Number(minutes) < 60 && time < DAY_MS ? time : null;
}
