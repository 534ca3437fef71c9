import { readAmount } from './amount';
import { splitPriceText, withoutDong } from './parse';
import { MAX_PRICE, type PriceUnit, type Pricing, type Salary } from './schemas';

/** How a category is priced. A `PostingConfig` fits. */
export interface PricingRules {
  pricing: 'price' | 'salary';
  /** The first is the default. */
  price_units: readonly PriceUnit[];
}

export type PricingCause =
  | 'unreadable'
  | 'no_scale'
  | 'too_high'
  | 'reversed_range'
  | 'range_outside_jobs'
  | 'usd_outside_jobs'
  | 'wrong_unit';

export type ParsedPricing = { ok: true; value: Pricing } | { ok: false; cause: PricingCause };

const NEGOTIABLE_TEXT = /^(thoa ?thuan|thuong luong|lien he|canh tranh|negotiable)[.!]?$/;
const FREE_TEXT = /^(mien phi|cho tang( mien phi)?)$/;
const DOLLAR = / ?(usd|us\$|\$) ?/g;
const FROM = /^(tu|tren|toi thieu|from) ?(?=\d)/;
const UP_TO = /^((len )?(toi|den)|duoi|toi da|up ?to) ?(?=\d)/;
/** "Tới" folds like "tỏi", a billion, so it only divides a range that opens with "Từ". */
const BETWEEN = / ?[-‐–—−~] ?|(?<!len|up) (?:den|to) |(?<=^tu .*) toi /;

/** The low end of "7 - 10 triệu" borrows the scale; that of "7.000.000 - 10 triệu" does not. */
function readLowEnd(low: string, high: string): number | null {
  const scale = /[a-z]+/.exec(high)?.[0];
  const isComplete = /[a-z]/.test(low) || low.replace(/\D/g, '').length > 5;
  return readAmount(scale && !isComplete ? `${low} ${scale}` : low);
}

/** One figure has equal ends. */
function readEnds(text: string): (Salary & { isRange: boolean }) | null {
  const [first = '', second, ...others] = text.split(BETWEEN).map(withoutDong);
  if (second === undefined) {
    const amount = readAmount(first.replace(FROM, '').replace(UP_TO, ''));
    if (amount === null) return null;
    const [min, max] = [UP_TO.test(first) ? null : amount, FROM.test(first) ? null : amount];
    return { min, max, isRange: min !== max };
  }

  const min = readLowEnd(first.replace(FROM, ''), second);
  const max = readAmount(second);
  return min === null || max === null || others.length > 0 ? null : { min, max, isRange: true };
}

/** A listing's whole price text: an amount with its unit, a salary range, or "Thỏa thuận". */
export function parsePricing(text: string, rules: PricingRules): ParsedPricing {
  const refuse = (cause: PricingCause): ParsedPricing => ({ ok: false, cause });
  const { amounts, unit: price_unit = rules.price_units[0] ?? 'total' } = splitPriceText(text);
  const negotiable: Pricing = { price: null, price_unit, currency: 'VND', salary: null };
  if (!rules.price_units.includes(price_unit)) return refuse('wrong_unit');
  if (NEGOTIABLE_TEXT.test(amounts)) return { ok: true, value: negotiable };

  const figures = amounts.replace(FREE_TEXT, '0').replace(DOLLAR, ' ').trim();
  const currency = /usd|\$/.test(amounts) ? 'USD' : 'VND';
  const ends = readEnds(figures);
  const mixesCurrencies = currency === 'USD' && /₫|vnd|dong|\d ?d\b|\d ?tr/.test(figures);
  if (!ends || mixesCurrencies) return refuse('unreadable');

  const highest = Math.max(ends.min ?? 0, ends.max ?? 0);
  if (highest > MAX_PRICE) return refuse('too_high');
  if (ends.max !== null && ends.max < highest) return refuse('reversed_range');
  // A bare "7 - 10" or "850" means millions or thousands, but does not say which.
  const namesCurrency = currency === 'USD' || withoutDong(figures) !== figures;
  if (highest > 0 && highest < 1000 && !namesCurrency) return refuse('no_scale');

  if (rules.pricing === 'price') {
    if (currency === 'USD') return refuse('usd_outside_jobs');
    if (!ends.isRange) return { ok: true, value: { ...negotiable, price: highest } };
    return highest === 0 ? { ok: true, value: negotiable } : refuse('range_outside_jobs');
  }

  // Job sites write an end that was left open as zero.
  const salary = { min: ends.min || null, max: ends.max || null };
  const price = salary.min ?? salary.max;
  return { ok: true, value: price === null ? negotiable : { price, price_unit, currency, salary } };
}
