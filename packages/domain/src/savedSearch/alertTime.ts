import { DAY_MS, HOUR_MS, vietnamDay } from '../time/format';

/** By Vietnam's clock. */
export const DAILY_ALERT_HOUR = 8;
const BEDTIME_HOUR = 22;

function todayAt(hour: number, now: number): number {
  return Date.parse(`${vietnamDay(now)}T00:00:00+07:00`) + hour * HOUR_MS;
}

export function nextDailyAlert(now: number): number {
  const today = todayAt(DAILY_ALERT_HOUR, now);
  return today > now ? today : today + DAY_MS;
}

/** A daily alert that is overdue goes out by day, and otherwise waits for the morning. */
export function isTimeForDailyAlerts(now: number): boolean {
  return now >= todayAt(DAILY_ALERT_HOUR, now) && now < todayAt(BEDTIME_HOUR, now);
}
