import { formatDate } from '@chophien/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDay } from './readDay';

// Half past midnight on 5 March in Vietnam, and still the 4th in UTC.
const NOW = Date.UTC(2026, 2, 4, 17, 30);

test.each([
  '05/03/2026',
  ' 5/3/2026\n',
  '5-3-2026',
  '05.03.2026',
  '5 – 3 – 2026',
  '5 3 2026',
  '05032026',
  '０５/０３/２０２６',
  '2026-03-05',
  '2026/3/5',
  '2026-03-05T23:30',
  '2026-03-04T17:30:00.000Z',
  '2026-03-05T00:30:00+07:00',
  'ngày 5 tháng 3 năm 2026',
  'NGÀY 05 THÁNG 03 NĂM 2026'.normalize('NFD'),
  '5 thg 3, 2026',
  'Thứ Năm, 5/3/2026',
  'Thứ 5, ngày 05/03/2026 lúc 14:30',
  'T5 05/03/2026',
  '2:30 CH 05/03/2026',
  'Hôm nay',
  'hom  nay',
])('reads %j as 5 March', (typed) => {
  expect(readDay(typed, NOW)).toEqual({ day: '2026-03-05' });
});

test.each([
  ['29/02/2026', 'Tháng 2 năm 2026 không có ngày 29.'],
  ['2026-02-30T10:00:00Z', 'Tháng 2 năm 2026 không có ngày 30.'],
  ['0/1/2026', 'không có ngày 0'],
  ['366/1/2026', 'không có ngày 366'],
  ['12/25/2026', 'Không có tháng 25.'],
  ['5/3/26', 'Năm cần đủ 4 chữ số'],
  ['5/3', 'Ngày không đúng.'],
  ['5/3/2026 - 9/3/2026', 'Ngày không đúng.'],
  ['tuần sau', 'Ngày không đúng.'],
])('names what is wrong with %j', (typed, cause) => {
  expect(readDay(typed, NOW)).toEqual({ problem: expect.stringContaining(cause) });
});

test('the limits include their own days', () => {
  const limits = { min: '2026-03-05', max: '2026-03-05' };
  expect(readDay('hôm nay', NOW, limits).problem).toBeUndefined();
  expect(readDay('hôm qua', NOW, limits).problem).toBe('Hãy chọn từ ngày 05/03/2026 trở đi.');
  expect(readDay('ngày mai', NOW, limits).problem).toContain('trở về trước');
});

test('every day reads back from how it is shown and how it is stored', () => {
  const days = fc
    .date({ min: new Date('1900-01-01'), max: new Date('2199-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));

  fc.assert(
    fc.property(days, (day) => {
      expect(readDay(formatDate(day), NOW)).toEqual({ day });
      expect(readDay(formatDate(day).replaceAll('/', ''), NOW)).toEqual({ day });
      expect(readDay(day, NOW)).toEqual({ day });
    }),
    { seed: 1 },
  );
});

test('any text gives a day or a problem, never both or neither', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^\d[\d/ :TZ.-]{0,24}$/), (typed) => {
      const { day, problem } = readDay(typed, NOW);
      expect(Boolean(day)).not.toBe(Boolean(problem));
    }),
    { seed: 1, numRuns: 500 },
  );
});
