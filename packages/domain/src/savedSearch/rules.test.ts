import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '../time/format';
import { isTimeForDailyAlerts, nextDailyAlert } from './alertTime';
import { SAVED_SEARCH, searchNameFrom } from './rules';

test('the next daily alert is at eight in Vietnam, within a day', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e12, max: 3e12 }), (now) => {
      const next = nextDailyAlert(now);
      expect(new Date(next).toISOString()).toMatch(/T01:00:00.000Z$/);
      expect(next > now && next - now <= DAY_MS).toBe(true);
      expect([isTimeForDailyAlerts(next - 1), isTimeForDailyAlerts(next)]).toEqual([false, true]);
      expect(nextDailyAlert(next)).toBe(next + DAY_MS);
    }),
    { seed: 1 },
  );
});

test('any title makes a name that fits, with no character cut in half', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('a', 'ệ', '🏠'), minLength: 60, maxLength: 200 }),
      (title) => {
        const name = searchNameFrom(title);
        expect(name.length).toBeLessThanOrEqual(SAVED_SEARCH.nameLength);
        expect(name.isWellFormed()).toBe(true);
        expect(title.startsWith(name.replace('…', ''))).toBe(true);
      },
    ),
    { seed: 1 },
  );
});
