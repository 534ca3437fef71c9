import { formatNumber, parseNumber } from '../text/number';
import type { Guess, Range } from './guess';
import { findRanges, type Quantity, roughly } from './ranges';
import type { Span, Word } from './words';

/** The largest that a posting form takes. */
const MAX_AREA = 10_000_000;

export const AREA: Quantity = {
  name: 'dien tich|dt',
  figure: '\\d+(?:[.,]\\d+)*',
  unit: 'm2|met vuong',
  read(figure) {
    const area = parseNumber(figure);
    return area && area <= MAX_AREA ? area : null;
  },
};

export const BEDROOMS: Quantity = {
  name: '(?!)',
  figure: '\\d{1,2}',
  unit: 'pn|phong ngu|ngu',
  read: (figure) => Number(figure) || null,
};

export const YEAR: Quantity = {
  name: 'doi|nam san xuat|san xuat|nam|sx|dk|dang ki',
  figure: '(?:19[5-9]|20[0-3])\\d',
  unit: '(?! ?(?:km|cc)\\b)',
  read: Number,
};

function describe({ min, max }: Range, format: (value: number) => string = formatNumber): string {
  if (min === undefined) return `tối đa ${format(max ?? 0)}`;
  if (max === undefined) return `từ ${format(min)}`;
  return min === max ? format(min) : `${format(min)} - ${format(max)}`;
}

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function readArea(words: readonly Word[], taken: readonly Span[]): Guess[] {
  return findRanges(words, AREA, taken)
    .slice(0, 1)
    .map(({ from, to, min, max }) => {
      const isRough = min !== undefined && min === max;
      const label = capitalized(`${isRough ? 'khoảng ' : ''}${describe({ min, max })} m²`);
      return { kind: 'area', label, from, to, area: isRough ? roughly(min) : { min, max } };
    });
}

export function readBedrooms(words: readonly Word[], taken: readonly Span[]): Guess[] {
  return findRanges(words, BEDROOMS, taken)
    .slice(0, 1)
    .map(({ from, to, min, max }) => {
      const label = capitalized(`${describe({ min, max })} phòng ngủ`);
      return { kind: 'bedrooms', label, from, to, bedrooms: { min, max } };
    });
}

export function readYear(words: readonly Word[], taken: readonly Span[]): Guess[] {
  return findRanges(words, YEAR, taken)
    .slice(0, 1)
    .map(({ from, to, min, max }) => {
      const years = min === undefined ? `${max} trở về trước` : describe({ min, max }, String);
      return { kind: 'year', label: `Đời ${years}`, from, to, year: { min, max } };
    });
}
