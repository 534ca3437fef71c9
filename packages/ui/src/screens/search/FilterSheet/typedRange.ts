import {
  type Bounds,
  type FieldErrors,
  formatNumber,
  parseNumber,
  type RangeKey,
  readMoney,
  type SearchFilters,
} from '@chophien/domain';
import type { TypedRange } from '../../../primitives/NumberRangeField/NumberRangeField';

const MEASURES = {
  area: { min: 0, max: 10_000_000, example: '52,5' },
  rooms: { min: 0, max: 200, example: '2' },
  vehicle_year: { min: 1900, max: 2100, example: '2019' },
  mileage: { min: 0, max: 2_000_000, example: '45.000' },
};

const TYPED_UNIT = /\s*(m2|m²|km|pn|phòng( ngủ)?)$/i;

// A third decimal would be read back as a group of thousands.
const toHundredths = (value: number) => Math.round(value * 100) / 100;

function write(key: RangeKey, value: number | undefined): string {
  if (value === undefined) return '';
  return key === 'vehicle_year' ? String(value) : formatNumber(toHundredths(value));
}

export function typedRange(key: RangeKey, { min, max }: Bounds): TypedRange {
  return { min: write(key, min), max: write(key, max) };
}

function readEnd(key: RangeKey, text: string): { amount?: number; problem?: string } {
  if (key === 'price') return readMoney(text);
  if (text.trim() === '') return {};

  const { min, max, example } = MEASURES[key];
  const amount = parseNumber(text.normalize().trim().replace(TYPED_UNIT, ''));
  if (amount === null || (key !== 'area' && !Number.isInteger(amount))) {
    return { problem: `Bạn hãy nhập một số, ví dụ ${example}.` };
  }
  if (amount < min || amount > max) {
    return { problem: `Bạn hãy nhập từ ${write(key, min)} đến ${write(key, max)}.` };
  }
  return { amount: toHundredths(amount) };
}

/** The two filters of a typed range. Ends the wrong way round are swapped, and a bad one is open. */
export function readRange(
  key: RangeKey,
  range: TypedRange,
): { filters: SearchFilters; errors: FieldErrors } {
  const [low, high] = [readEnd(key, range.min), readEnd(key, range.max)];
  const isReversed = (low.amount ?? 0) > (high.amount ?? Number.POSITIVE_INFINITY);
  const [min, max] = isReversed ? [high.amount, low.amount] : [low.amount, high.amount];
  return {
    filters: { [`${key}_min`]: min, [`${key}_max`]: max },
    errors: {
      ...(low.problem && { [`${key}.min`]: low.problem }),
      ...(high.problem && { [`${key}.max`]: high.problem }),
    },
  };
}
