import { foldText } from '../text/fold';
import { digitsOnly, parseNumber } from '../text/number';
import { parsePrice } from './parse';
import { parsePricing } from './parsePricing';
import { type Currency, MAX_PRICE, PRICE_MESSAGES, type PriceUnit } from './schemas';
import { amountInWords } from './words';

/** An amount, or why there is none. An empty text has neither. */
export interface MoneyReading {
  amount?: number;
  problem?: string;
}

const NOT_DOLLARS = 'Hãy nhập số USD không có phần lẻ, ví dụ 1.500.';
const TOO_MANY_DOLLARS = 'Số tiền này quá lớn.';
const OTHER_UNIT = 'Đơn vị bạn gõ không dùng được ở đây. Hãy chỉ nhập số tiền.';

const NEGOTIABLE_IN_WORDS = 'Nếu chưa chốt giá, bạn hãy để trống ô này và chọn thỏa thuận.';

/** Nothing sells for less, so "8" is a slip for 8 triệu, as in "từ 8 đến 12 triệu". */
const SMALLEST_DONG = 1000;

/** Grouped digits after an edit in the middle, such as "7.9500.000". */
const MISGROUPED = /^(\d*(\.\d*){2,}|\d*\.\d{3,})$/;
/** "850.00" may be a decimal, or "850.000" with a digit deleted. */
const UNCLEAR = /^\d{1,3}\.\d{1,2}$/;

function readAmount(text: string, currency: Currency): number | null {
  if (UNCLEAR.test(text)) return null;
  const regrouped = MISGROUPED.test(text) ? digitsOnly(text) : text;
  if (currency === 'VND') return parsePrice(regrouped);

  const dollars = parseNumber(regrouped.replace(/usd|\$/gi, ''));
  return Number.isInteger(dollars) ? dollars : null;
}

function fitsUnit(text: string, unit: PriceUnit): boolean {
  const parsed = parsePricing(text, { pricing: 'price', price_units: [unit] });
  return parsed.ok || parsed.cause !== 'wrong_unit';
}

/** The unit that a text such as "45tr/m2" spells out. */
export function unitNamedIn(text: string): PriceUnit | undefined {
  if (fitsUnit(text, 'total')) return undefined;
  return fitsUnit(text, 'month') ? 'month' : 'm2';
}

export function readMoney(
  text: string,
  currency: Currency = 'VND',
  unit: PriceUnit = 'total',
): MoneyReading {
  const typed = text.trim();
  if (typed === '') return {};

  const inDong = currency === 'VND';
  const amount = readAmount(typed, currency);
  if (foldText(typed).includes('thoa thuan') && amount === null)
    return { problem: NEGOTIABLE_IN_WORDS };
  if (amount === null) return { problem: inDong ? PRICE_MESSAGES.notANumber : NOT_DOLLARS };
  if (amount > MAX_PRICE) return { problem: inDong ? PRICE_MESSAGES.tooHigh : TOO_MANY_DOLLARS };
  if (inDong && amount > 0 && amount < SMALLEST_DONG) {
    return {
      problem: `${amount} đồng là quá nhỏ. Hãy ghi rõ đơn vị, ví dụ ${amount}k hoặc ${amount}tr.`,
    };
  }
  return fitsUnit(typed, unit) ? { amount } : { problem: OTHER_UNIT };
}

export function moneyInWords(amount: number, currency: Currency): string {
  const words = amountInWords(amount).replace(/^./, (letter) => letter.toUpperCase());
  return currency === 'USD' ? words.replace(/đồng$/, 'đô la Mỹ') : words;
}
