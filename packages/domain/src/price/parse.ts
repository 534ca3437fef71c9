import { foldText } from '../text/fold';
import { readAmount } from './amount';
import type { PriceUnit } from './schemas';

const MAX_TEXT_LENGTH = 1000;

const LABEL = /^(gia( ban| thue)?|(muc )?luong|thu nhap)\b ?:? ?/;
const REMARK = /[ ,(]+((co |con )?(thuong luong|tl)|gross|net)\)?$/;
const PER_MONTH = /( ?\/ ?(1 ?)?| (mot|moi|1) ?)(thang|th|month)$| thang$/;
const PER_SQUARE_METRE = /( ?\/ ?(1 ?)?| (mot|moi|1) ?)(m2|met vuong)$/;
const DONG = /^(₫|vnd) ?| ?(₫|vnd|dong|d)$/g;

/** Folds a price text and takes off what surrounds its amounts: a label, a remark, a unit. */
export function splitPriceText(text: string): { amounts: string; unit?: PriceUnit } {
  const folded = text.length > MAX_TEXT_LENGTH ? '' : foldText(text);
  const bare = folded.replace(/\s+/g, ' ').trim().replace(LABEL, '').replace(REMARK, '');
  const withoutMonth = bare.replace(PER_MONTH, '');
  const amounts = withoutMonth.replace(PER_SQUARE_METRE, '');
  if (amounts !== withoutMonth) return { amounts, unit: 'm2' };
  return withoutMonth === bare ? { amounts } : { amounts, unit: 'month' };
}

export function withoutDong(amount: string): string {
  return amount.replace(DONG, '');
}

/**
 * One amount as sellers type it, in đồng: "8.500.000", "4tr5", "2 Tỷ 90 Triệu". It is null unless
 * the whole text is understood. The result can exceed `MAX_PRICE`, which the caller refuses.
 */
export function parsePrice(text: string): number | null {
  return readAmount(withoutDong(splitPriceText(text).amounts));
}
