import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { validate } from '../failure/validate';
import { HOUR_MS } from '../time/format';
import { describePushTimes, isPushOnTime, nextPushTime } from './schedule';
import { pushTimesShape } from './schemas';

const at = (time) => Date.parse(`${time}+07:00`);
const upTo = (first, count) => Array.from({ length: count }, (_, index) => first + index);

const clock = new Intl.DateTimeFormat('en', {
  timeZone: 'Asia/Ho_Chi_Minh',
  weekday: 'short',
  hour: 'numeric',
  hourCycle: 'h23',
});

function fits({ days, hours }, time) {
  const [weekday, hour] = clock.format(time).split(/\W+/);
  const day = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].indexOf(weekday) + 1;
  return days.includes(day) && hours.includes(Number(hour));
}

test('the next time is the first whole hour that fits on a clock in Vietnam', () => {
  const times = fc.record({
    days: fc.subarray(upTo(1, 7), { minLength: 1 }),
    hours: fc.subarray(upTo(0, 24), { minLength: 1 }),
  });
  const moments = fc.integer({ min: at('2025-01-01T00:00'), max: at('2035-01-01T00:00') });
  fc.assert(
    fc.property(times, moments, (schedule, after) => {
      let expected = after - (after % HOUR_MS) + HOUR_MS;
      while (!fits(schedule, expected)) expected += HOUR_MS;
      expect(nextPushTime(schedule, after)).toBe(expected);
    }),
    { seed: 7 },
  );
});

test('a time that has just come is next due a week later', () => {
  const monday = at('2026-03-02T00:00');
  expect(nextPushTime({ days: [1], hours: [0] }, monday)).toBe(at('2026-03-09T00:00'));
});

test.each([
  ['07:59', false],
  ['08:00', true],
  ['08:29', true],
  ['08:30', false],
])('a push-up for 08:00 is on time at %s: %s', (time, expected) => {
  expect(isPushOnTime({ days: [1], hours: [8] }, at(`2026-03-02T${time}`))).toBe(expected);
});

test('repeats and order do not matter, and an empty choice is named', () => {
  const schema = z.object(pushTimesShape());
  const { value } = validate(schema, { days: [7, 1, 7], hours: [20, 8] });
  expect(describePushTimes(value)).toBe('08:00, 20:00 vào T2, CN');
  expect(validate(schema, { days: [], hours: [24] }).fields).toEqual({
    days: 'Bạn chưa chọn ngày đẩy tin.',
    'hours.0': 'Tối đa 23.',
  });
});
