import type { Range } from './guess';
import { covers, type Span, toWords, type Word } from './words';

/** How one kind of quantity is written, as patterns over words without accents. */
export interface Quantity {
  /** Words that may announce it, such as "gia". */
  name: string;
  figure: string;
  unit: string;
  /** What may trail it, such as "/thang". */
  suffix?: string;
  read(figure: string, unit: string): number | null;
}

export interface Reading extends Span, Range {
  /** The words that announced it. */
  name?: string;
  /** Whether "dưới", "khoảng", a range or the like came with it. */
  hasCue: boolean;
  unit: string;
}

const AT_MOST = 'duoi|toi da|khong qua|<=?';
const AT_LEAST = 'tren|tu|hon|toi thieu|it nhat|>=?';
const ABOUT = 'tam|khoang|nhinh|gan';

/** Any other accented word is not one of the patterns' words: "2 ngăn" is no "2 ngàn". */
const ACCENTED = `dưới tối đa không quá trên từ hơn thiểu ít nhất tầm khoảng nhỉnh gần đến tới trở lên
  xuống đổ lại giá mức lương nhập tỷ triệu nghìn ngàn củ rưỡi đ đồng tháng diện tích mét vuông phòng
  ngủ đời năm sản xuất đk đăng ký tầng lầu chỗ chủ cây`;

let accented: Set<string> | undefined;

const spellingOf = ({ key, marks }: Word) => key + marks;

/** The words as one line for patterns, with those that cannot be part of a quantity blanked. */
function toLine(words: readonly Word[], taken: readonly Span[]) {
  accented ??= new Set(toWords(ACCENTED).map(spellingOf));
  const starts: number[] = [];
  let line = '';
  for (const [index, word] of words.entries()) {
    const isUsable = !covers(taken, index) && (!word.marks || accented.has(spellingOf(word)));
    line += word.gap.replace(/\s+/g, ' ').replace(/\p{Pd}/gu, '-');
    starts.push(line.length);
    line += isUsable ? word.key : 'xx';
  }
  return { line, wordAt: (offset: number) => starts.filter((start) => start < offset).length };
}

function patternOf({ name, figure, unit, suffix = '(?!)' }: Quantity): RegExp {
  const cue = `(?<most>${AT_MOST})|(?<least>${AT_LEAST})|(?<about>${ABOUT})`;
  const low = `(?<low>${figure}) ?(?<lowUnit>${unit})? ?(?<link>[-~]|den|toi) ?`;
  const after = '(?<up> tro len)|(?<down> tro xuong| do lai)';
  return new RegExp(
    `(?<![\\p{L}\\d]|\\d[.,])(?:(?<name>${name}) ?:? ?)?(?:(?:${cue}) ?)?(?:${low})?` +
      `(?<high>${figure}) ?(?<unit>${unit})(?:${suffix})?(?![\\p{L}\\d])(?:${after})?`,
    'dgu',
  );
}

const patterns = new WeakMap<Quantity, RegExp>();

/** "trên 2 tỷ dưới 3 tỷ" is one range. */
function joinEnds(readings: Reading[]): Reading[] {
  const joined: Reading[] = [];
  for (const next of readings) {
    const last = joined.at(-1);
    const isOtherEnd = last?.to === next.from && last.max === undefined && next.min === undefined;
    if (isOtherEnd && (last.min ?? 0) <= (next.max ?? 0)) {
      Object.assign(last, { to: next.to, max: next.max });
    } else joined.push(next);
  }
  return joined;
}

/** Each quantity in the words. A lone figure is a range of one value. */
export function findRanges(words: readonly Word[], quantity: Quantity, taken: readonly Span[]) {
  const pattern = patterns.get(quantity) ?? patternOf(quantity);
  patterns.set(quantity, pattern);
  const { line, wordAt } = toLine(words, taken);

  const readings = [...line.matchAll(pattern)].flatMap((match): Reading[] => {
    const { name, most, least, about, low, lowUnit, link, up, down } = match.groups ?? {};
    const { high = '', unit = '' } = match.groups ?? {};
    const value = quantity.read(high, unit);
    if (value === null) return [];

    const found = {
      from: wordAt(match.index),
      to: wordAt(match.index + match[0].length),
      name,
      unit,
    };
    const single = { ...found, min: value, max: value };
    if (low) {
      // "iphone 13 den 15 trieu" is a black phone, and "2019 - 400 triệu" no range.
      const min = quantity.read(low, lowUnit || unit.replace(/ ?(\d.*|ruoi)$/, ''));
      const isLinked = /[-~]/.test(link ?? '') || Boolean(least ?? lowUnit ?? name);
      if (min !== null && min <= value && isLinked) return [{ ...single, min, hasCue: true }];
      const from = wordAt(match.indices?.groups?.high?.[0] ?? 0);
      return [{ ...single, from, name: undefined, hasCue: false }];
    }
    if (most ?? down) return [{ ...found, max: value, hasCue: true }];
    if (least ?? up) return [{ ...found, min: value, hasCue: true }];
    return [{ ...single, hasCue: about !== undefined }];
  });
  return joinEnds(readings);
}

/** Nobody who asks for 100 m² or 5 tỷ would turn down a tenth more or less. */
export function roughly(value: number): Required<Range> {
  return { min: Math.floor((value * 9) / 10), max: Math.ceil((value * 11) / 10) };
}
