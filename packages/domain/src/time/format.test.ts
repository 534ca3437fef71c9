import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  DAY_MS,
  formatDate,
  formatTimeAgo,
  formatWait,
  HOUR_MS,
  MINUTE_MS,
  vietnamDay,
  vietnamYear,
} from './format';

const NOW = Date.parse('2026-03-10T08:00:00+07:00');

describe("Vietnam's calendar", () => {
  it('turns the day and the year at 17:00 UTC', () => {
    expect(formatDate('2025-12-31T16:59:59Z')).toBe('31/12/2025');
    expect(formatDate('2025-12-31T17:00:00Z')).toBe('01/01/2026');
    expect(vietnamYear(Date.parse('2025-12-31T17:00:00Z'))).toBe(2026);
  });

  it('agrees with the time zone database', () => {
    const zone = new Intl.DateTimeFormat('sv', { timeZone: 'Asia/Ho_Chi_Minh' });
    fc.assert(
      fc.property(fc.integer({ min: Date.UTC(2000), max: Date.UTC(2100) }), (time) => {
        expect(vietnamDay(time)).toBe(zone.format(time));
      }),
      { seed: 1 },
    );
  });
});

describe('spans of time', () => {
  it.each([
    [-MINUTE_MS, 'Vừa xong'],
    [MINUTE_MS - 1, 'Vừa xong'],
    [12 * MINUTE_MS, '12 phút trước'],
    [DAY_MS - 1, '23 giờ trước'],
    [DAY_MS, 'Hôm qua'],
    [33 * HOUR_MS, '2 ngày trước'],
    [30 * DAY_MS, '30 ngày trước'],
    [31 * DAY_MS, '07/02/2026'],
  ])('calls an age of %i ms "%s"', (age, text) => {
    expect(formatTimeAgo(new Date(NOW - age).toISOString(), NOW)).toBe(text);
  });

  it.each([
    [0, '1 giây'],
    [44_001, '45 giây'],
    [MINUTE_MS + 1, '2 phút'],
    [2 * HOUR_MS + 1, '3 giờ'],
  ])('rounds a wait of %i ms up to "%s"', (ms, text) => {
    expect(formatWait(ms)).toBe(text);
  });
});
