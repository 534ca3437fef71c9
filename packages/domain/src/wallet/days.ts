import * as z from 'zod/mini';
import { DAY_MS } from '../time/format';

const NOT_A_DAY = 'Ngày không đúng. Hãy nhập theo dạng 15/03/2026.';

/** A day of this century, as "2026-03-15". */
export const bookDaySchema = z.iso.date(NOT_A_DAY).check(z.startsWith('20', NOT_A_DAY));

/** The first and the last millisecond of a day in Vietnam. */
export function momentsOfDay(day: string): { first: Date; last: Date } {
  const first = Date.parse(`${day}T00:00:00+07:00`);
  return { first: new Date(first), last: new Date(first + DAY_MS - 1) };
}
