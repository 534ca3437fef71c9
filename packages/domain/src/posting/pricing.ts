import type { FieldErrors } from '../failure/failure';
import { readMoney } from '../price/readMoney';
import type { Pricing } from '../price/schemas';
import { formatNumber } from '../text/number';
import type { PostingConfig } from './config';
import type { PostingValues } from './draft';
import type { PostingInput } from './input';

type PostedPricing = Pick<PostingInput, 'price' | 'price_unit' | 'currency' | 'salary'>;

/** The typed amounts as a posting sends them. What cannot be read is added to `errors`. */
export function readPricing(
  values: PostingValues,
  config: PostingConfig,
  errors: FieldErrors,
): PostedPricing {
  const currency = config.pricing === 'salary' ? values.currency : 'VND';
  const base: PostedPricing = {
    price_unit: values.price_unit ?? config.price_units[0],
    price: null,
    currency: 'VND',
    salary: null,
  };
  if (values.negotiable) return base;

  function readAmount(field: string, typed: string): number | null {
    const { amount = null, problem } = readMoney(typed, currency, base.price_unit);
    if (problem) errors[field] = problem;
    return amount;
  }

  if (config.pricing === 'price') {
    const price = readAmount('price', values.price);
    if (price === null) errors.price ??= 'Bạn hãy nhập giá, hoặc chọn giá thỏa thuận.';
    return { ...base, price };
  }
  const salary = {
    min: readAmount('salary.min', values.salary_min),
    max: readAmount('salary.max', values.salary_max),
  };
  if (values.salary_min.trim() + values.salary_max.trim() === '') {
    errors['salary.min'] = 'Bạn hãy nhập mức lương, hoặc chọn lương thỏa thuận.';
  }
  return { ...base, currency, salary };
}

/** A posting's pricing as its listing holds it, for the server and the preview alike. */
export function listedPricing(posted: PostedPricing, config: PostingConfig): Pricing {
  const salaryFigure = posted.salary?.min ?? posted.salary?.max ?? null;
  return {
    price: salaryFigure ?? posted.price,
    price_unit: posted.price_unit ?? config.price_units[0] ?? 'total',
    currency: posted.currency,
    salary: salaryFigure === null ? null : posted.salary,
  };
}

/** A number as a field holds it. Three decimals would read back as thousands, so they get a zero. */
export function typedNumber(value: number | null | undefined): string {
  return typeof value === 'number' ? formatNumber(value).replace(/,\d{3}$/, '$&0') : '';
}
