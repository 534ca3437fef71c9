import { type FieldErrors, formatNumber, readMoney, type Validated } from '@chophien/domain';
import type { TypedRange } from '../../../primitives/NumberRangeField/NumberRangeField';

export function typedRange(min?: number, max?: number): TypedRange {
  const typed = (amount?: number) => (amount === undefined ? '' : formatNumber(amount));
  return { min: typed(min), max: typed(max) };
}

export function readPriceRange(
  range: TypedRange,
): Validated<{ price_min?: number; price_max?: number }> {
  const [min, max] = [readMoney(range.min), readMoney(range.max)];
  const fields: FieldErrors = {};
  if (min.problem) fields['price.min'] = min.problem;
  if (max.problem) fields['price.max'] = max.problem;
  if ((min.amount ?? 0) > (max.amount ?? Number.POSITIVE_INFINITY)) {
    fields.price = 'Mức “Từ” đang cao hơn mức “Đến”.';
  }

  if (Object.keys(fields).length > 0) return { ok: false, fields };
  return { ok: true, value: { price_min: min.amount, price_max: max.amount } };
}
