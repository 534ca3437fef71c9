import { DAY_MS, foldText, formatDate, vietnamDay } from '@chophien/domain';

export interface DayLimits {
  /** The first day that may be chosen, as "2026-03-15". */
  min?: string;
  /** The last day that may be chosen. */
  max?: string;
}

interface DayReading {
  /** As "2026-03-15". It is there for any real day, also one outside the limits. */
  day?: string;
  problem?: string;
}

const LONGEST_DATE = 80;
const EXAMPLE = 'Hãy nhập theo thứ tự ngày/tháng/năm, ví dụ 25/12/2026.';
const UNREADABLE = { problem: `Ngày không đúng. ${EXAMPLE}` };

const DAYS_FROM_TODAY = new Map([
  ['hom qua', -1],
  ['hom nay', 0],
  ['ngay mai', 1],
]);

const ZONED_TIME = /^\d{4}-\d\d-\d\dt[\d:.]+(z|[+-]\d\d:\d\d)$/;
const WEEKDAY = /\b(thu (hai|ba|tu|nam|sau|bay|[2-7])|t[2-7]|chu nhat|cn)\b/;
const CLOCK_TIME = /(t|\b)\d{1,2}:\d\d(:\d\d(\.\d+)?)?(z|[+-]\d\d:\d\d| ?(sa|ch|am|pm)\b)?/;
const FILLER_WORDS = /ngay|thang|thg|nam|luc/g;

function fromFigures(day: number, month: number, year: string): DayReading {
  if (!/^[1-9]\d{3}$/.test(year)) return { problem: 'Năm cần đủ 4 chữ số, ví dụ 25/12/2026.' };
  if (month < 1 || month > 12) return { problem: `Không có tháng ${month}. ${EXAMPLE}` };

  const date = new Date(Date.UTC(Number(year), month - 1, day));
  return date.getUTCDate() === day
    ? { day: date.toISOString().slice(0, 10) }
    : { problem: `Tháng ${month} năm ${year} không có ngày ${day}.` };
}

function fromWriting(text: string): DayReading {
  const bare = text.replace(WEEKDAY, ' ').replace(CLOCK_TIME, ' ').replace(FILLER_WORDS, ' ');
  const figures = bare
    .replace(/\b(\d\d)(\d\d)(\d{4})\b/, '$1/$2/$3')
    .split(/[\s,./\p{Pd}]+/u)
    .filter(Boolean);
  if (!figures.every((figure) => /^\d{1,4}$/.test(figure))) return UNREADABLE;

  const [day, month, year, extra] = figures[0]?.length === 4 ? figures.toReversed() : figures;
  if (!day || !month || !year || extra) return UNREADABLE;

  const reading = fromFigures(Number(day), Number(month), year);
  if (!reading.day || !ZONED_TIME.test(text)) return reading;
  const time = Date.parse(text.toUpperCase());
  return Number.isNaN(time) ? UNREADABLE : { day: vietnamDay(time) };
}

/** Reads a date as people type or paste it. The day comes before the month, always. */
export function readDay(typed: string, now: number, { min, max }: DayLimits = {}): DayReading {
  const text = foldText(typed).trim().replace(/\s+/g, ' ');
  if (text === '') return {};
  if (text.length > LONGEST_DATE) return UNREADABLE;

  const offset = DAYS_FROM_TODAY.get(text);
  const { day, problem } =
    offset === undefined ? fromWriting(text) : { day: vietnamDay(now + offset * DAY_MS) };
  if (!day) return { problem };

  if (min && day < min) return { day, problem: `Hãy chọn từ ngày ${formatDate(min)} trở đi.` };
  if (max && day > max)
    return { day, problem: `Hãy chọn từ ngày ${formatDate(max)} trở về trước.` };
  return { day };
}
