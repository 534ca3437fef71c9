import * as z from 'zod/mini';
import { DAY_MS, vietnamDay } from '../time/format';

export const dateTypeSchema = z.enum(
  ['day', 'week', 'month'],
  'Bạn hãy chọn xem theo ngày, tuần hoặc tháng.',
);
export type DateType = z.infer<typeof dateTypeSchema>;

/** How many periods a statistic has. */
export const STATISTIC_PERIODS: Record<DateType, number> = { day: 30, week: 12, month: 12 };

const DAYS_A_WEEK = 7;

/** The first day ("2026-12-21") of the period in Vietnam that is `back` before the present one. */
export function firstDayOfPeriod(dateType: DateType, now: number, back = 0): string {
  const today = new Date(vietnamDay(now));
  const sinceMonday = (today.getUTCDay() + DAYS_A_WEEK - 1) % DAYS_A_WEEK;
  const first = {
    day: today.getTime() - back * DAY_MS,
    week: today.getTime() - (sinceMonday + back * DAYS_A_WEEK) * DAY_MS,
    month: Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - back),
  }[dateType];
  return new Date(first).toISOString().slice(0, 10);
}

/** The first days of a statistic's periods, ending with the present one. */
export function statisticPeriods(dateType: DateType, now: number): string[] {
  const length = STATISTIC_PERIODS[dateType];
  return Array.from({ length }, (_, index) => firstDayOfPeriod(dateType, now, length - 1 - index));
}

/** "21/12" for a day or the Monday of a week, and "12/2026" for a month. */
export function formatStatisticPeriod(dateType: DateType, firstDay: string): string {
  const [year, month, day] = firstDay.split('-');
  return dateType === 'month' ? `${month}/${year}` : `${day}/${month}`;
}
