import { vietnamDay } from '../time/format';

/** How many months a price chart covers, the current one included. */
export const PRICE_MONTHS = 12;

export interface Month {
  /** Such as "2026-03". */
  name: string;
  start: number;
  /** The start of the next month. */
  end: number;
}

/** The months of a price chart by Vietnam's calendar, oldest first. */
export function priceMonths(now: number): Month[] {
  const today = new Date(vietnamDay(now));
  const nameOf = (monthsAgo: number) =>
    new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - monthsAgo))
      .toISOString()
      .slice(0, 7);
  const startOf = (monthsAgo: number) => Date.parse(`${nameOf(monthsAgo)}-01T00:00:00+07:00`);

  return Array.from({ length: PRICE_MONTHS }, (_, index) => {
    const monthsAgo = PRICE_MONTHS - 1 - index;
    return { name: nameOf(monthsAgo), start: startOf(monthsAgo), end: startOf(monthsAgo - 1) };
  });
}

/** "tháng 3/2026". */
export function formatMonth(name: string): string {
  return `tháng ${Number(name.slice(5))}/${name.slice(0, 4)}`;
}

/** "T3/26", for an axis. */
export function formatShortMonth(name: string): string {
  return `T${Number(name.slice(5))}/${name.slice(2, 4)}`;
}
