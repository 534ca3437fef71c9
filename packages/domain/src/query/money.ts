import { CATEGORY } from '../category/ids';
import { formatPrice, formatPriceRange } from '../price/format';
import { parsePrice } from '../price/parse';
import { MAX_PRICE } from '../price/schemas';
import type { Guess } from './guess';
import { findRanges, type Quantity, type Reading, roughly } from './ranges';
import type { Span, Word } from './words';

const SALARY_NAME = '(?:muc )?luong|thu nhap';

/** In "2 tỷ 3 pn" the 3 is no part of the price. */
const COUNTED = '[.,]\\d|[a-z]| ?(?:pn|phong|ngu|wc|tang|lau|m2?|x|cho|chu|km|cc|gb)\\b';
const FRACTION = `\\d{1,3}(?!\\d)| \\d{1,3}(?!\\d|${COUNTED})| ruoi`;

/** "1 tỷ 500 triệu" and "3 triệu 500k". */
const TWO_UNITS = 'ti ?\\d{1,3} ?(?:trieu|tr)|(?:trieu|tr) ?\\d{3} ?(?:nghin|ngan|k)';

const MONEY: Quantity = {
  name: `gia|${SALARY_NAME}`,
  figure: '\\d+(?:[.,]\\d+)*',
  unit: `${TWO_UNITS}|(?:ti|trieu|tr|cu(?! chi))(?:${FRACTION})?|k|nghin|ngan|(?<=[.,]000 ?)(?:d|dong|vnd)?`,
  suffix: ' (?:dong|vnd)| ?/ ?(?:thang|th)',
  read(figure, unit) {
    const amount = parsePrice(`${figure} ${unit}`);
    return amount && amount <= MAX_PRICE / 2 ? amount : null;
  },
};

/** "40k km" is a distance, "50 triệu/m2" a rate, and "trả trước 20 triệu" only a part. */
const NOT_AFTER = ['odo', 'di', 'chay', 'truoc', 'gop', 'coc', 'giam'];
const NOT_BEFORE = ['km', 'cay'];

/** A smaller "4k" or "18k" is a screen or gold. */
const SMALLEST_BARE_PRICE = 30_000;

function isMoney(
  { from, to, name, hasCue, unit, max = Infinity }: Reading,
  words: readonly Word[],
) {
  const [before, after] = [words[from - 1], words[to]];
  const isRate = after?.gap.includes('/') && ['m', 'm2'].includes(after.key);
  if (isRate || NOT_BEFORE.includes(after?.key ?? '')) return false;
  if (!name && NOT_AFTER.includes(before?.key ?? '')) return false;

  // Unaccented, "13 cu" is far more often a used one than thirteen million.
  const isSlang = unit.startsWith('cu') && words.slice(from, to).every(({ marks }) => !marks);
  return name !== undefined || hasCue || (max >= SMALLEST_BARE_PRICE && !isSlang);
}

function toSalary({ from, to, min, max }: Reading): Guess {
  const price_max = min === max ? undefined : max;
  const label = `Lương ${formatPriceRange(min, price_max)?.toLowerCase()}`;
  return { kind: 'salary', label, from, to, filters: { price_min: min, price_max } };
}

function toPrice({ from, to, min, max }: Reading): Guess {
  const isRough = min !== undefined && min === max;
  const range = isRough ? roughly(min) : { min, max };
  const label = isRough ? `Khoảng ${formatPrice(min)}` : (formatPriceRange(min, max) ?? '');
  return {
    kind: 'price',
    label,
    from,
    to,
    filters: { price_min: range.min, price_max: range.max },
  };
}

/** The first price or salary. The word for a salary also says that jobs are wanted. */
export function readMoney(
  words: readonly Word[],
  taken: readonly Span[],
  rootId?: number,
): Guess[] {
  const reading = findRanges(words, MONEY, taken).find((it) => isMoney(it, words));
  if (!reading) return [];
  if (rootId === CATEGORY.job) return [toSalary(reading)];

  const { name = 'gia', from } = reading;
  if (name === 'gia') return [toPrice(reading)];
  // A house's "thu nhập" is the rent that it earns.
  if (rootId !== undefined) return [];

  const to = from + name.split(' ').length;
  const filters = { category_id: CATEGORY.job };
  return [{ kind: 'category', label: 'Việc làm', from, to, filters }, toSalary(reading)];
}
