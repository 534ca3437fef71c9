import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readShowingForm, showingStateOf, toShowingForm } from './schedule';

const later = (time, day = '2027-01-01') =>
  readShowingForm({ start: 'later', day, time, lastDay: '' });

test.each(['6:30', '06.30', ' 6h30 ', '6G30', '6 giờ 30'.normalize('NFD'), '６：３０'])(
  '%j is half past six in Vietnam',
  (time) => expect(later(time).value.starts_at).toBe('2026-12-31T23:30:00.000Z'),
);

test.each(['', '24:00', '8:60', '8:5', '830', 'sáng'])('%j is no time', (time) => {
  expect(later(time).fields).toHaveProperty('start_time');
});

test('a later start needs its day', () => {
  expect(later('8', '').fields).toHaveProperty('starts_at');
});

test('the last day is shown to its end', () => {
  const { ends_at } = readShowingForm({
    start: 'now',
    day: '',
    time: '',
    lastDay: '2027-01-01',
  }).value;
  const showing = { starts_at: '2026-01-01T00:00:00Z', ends_at };
  expect(showingStateOf(showing, Date.parse('2027-01-01T23:59:59+07:00'))).toBe('running');
  expect(showingStateOf(showing, Date.parse('2027-01-02T00:00:00+07:00'))).toBe('ended');
});

test('opening and saving a schedule changes nothing', () => {
  fc.assert(
    fc.property(fc.nat(50_000_000), fc.nat(40_000), (minutes, days) => {
      const showing = {
        starts_at: new Date(minutes * 60_000).toISOString(),
        ends_at: new Date(days * 86_400_000 + 17 * 3_600_000).toISOString(),
      };
      expect(readShowingForm(toShowingForm({ ...showing, state: 'scheduled' })).value).toEqual(
        showing,
      );
    }),
    { seed: 1 },
  );
});
