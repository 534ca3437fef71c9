import { CATEGORY } from '../category/ids';
import { parsePrice } from '../price/parse';
import { MAX_PRICE, type PriceUnit } from '../price/schemas';
import type { PastedAd } from './pastedAd';
import { agreed, anyWord, has, leadUpTo, pattern } from './patterns';

/** Slang counts only with its accents: "cu" is more often "cũ", and "toi" "tôi". */
const SCALE = String.raw`(?:tỷ|tỉ|ty|ti|tỏi|triệu|trieu|tr|củ|nghìn|nghin|ngàn|k)(?![^\P{L}x])`;
const COUNTED =
  anyWord(`tầng, lầu, t, pn, wc, phòng, ngủ, m, x, km, năm, tháng, chỗ, người, căn, cái,
  chiếc, chủ, đời chủ, cc, g, gb, tb, inch, lít, kg, hp`);
const FIGURE = String.raw`\d[\dx]{0,14}(?:[.,][\dx]{1,9}){0,4}`;
/** What follows "090" in "090 912 3456". */
const REST_OF_PHONE = String.raw`(?<=0\d\d) \d{3} ?\d`;
const TAIL = String.raw` ?[\dx]{1,3}(?![\dx]|[.,]\d|${REST_OF_PHONE}| ?${COUNTED})(?: ?${SCALE})?| ${anyWord('rưỡi')}|x+| x+(?![\p{L} ]*\d)`;
const AMOUNT = pattern`(?<![\d.,])(?:${FIGURE} ?${SCALE}(?:${TAIL})?|[1-9]\d{0,2}(?:[.,]\d{3})*[.,]000(?![.,]?\d))`;

const PER = `^ ?(?:${anyWord('đ, đồng, vnđ')} ?)?(?:/ ?1? ?|${anyWord('một, mỗi')} |1 ?)`;
const UNITS: [RegExp, PriceUnit | 'other'][] = [
  [pattern`${PER}(?:m2|mét vuông)`, 'm2'],
  [pattern`${PER}${anyWord('tháng, th')}|^ tháng(?! \d)`, 'month'],
  [pattern`^ ?(?:/ ?\p{L}|${anyWord('km, cây, usd')})`, 'other'],
];

const LABELS = anyWord('giá, giá bán, giá thuê, chốt, bán, pass, để lại, ra đi');
const OTHER_MONEY =
  anyWord(`thu nhập, dòng tiền, doanh thu, hđt, hợp đồng, đang thuê, đang cho thuê, cọc,
  trả trước, đưa trước, góp, vay, lãi, giảm, hạ, giảm giá, hạ giá, cầm, khoán, bớt, tặng, phí, tiền điện, giá điện, tiền nước, wifi, ship,
  hoa hồng, mua, giá gốc, giá cũ, giá mới mua, niêm yết, trị giá, thẩm định, odo, đi, chạy, đồ chơi, giá hãng,
  giá thị trường, giá lăn bánh, nợ, còn lại, đã thanh toán, hỗ trợ, chỉ cần, bảo dưỡng, thay, lên đồ`);
/** "Còn 8 tỷ" is a reduced price, but "còn mới" says nothing of the amount after it. */
const REDUCED = String.raw`${anyWord('còn')}(?: ${anyWord('chỉ, có, đúng, giá')})?\P{L}*$`;
const CUE = pattern`(${OTHER_MONEY})|(${REDUCED})|${LABELS}`;
const BEFORE_ROUGH = pattern`(?:${anyWord(`nhỉnh, nhĩnh, chưa đầy, hơn, trên, dưới, tầm, khoảng, từ, gần, chưa tới, chưa đến,
  đến, tới`)}|[<>~]|(?:^ *|[:(-] ?|${anyWord('từ, giá, chỉ, tầm')} )\d+(?:[.,]\d+)? ?-) ?$`;
const AFTER_ROUGH = pattern`^ ?(?:${anyWord('hơn, nhỉnh, mấy, lẻ, nhận xe, nhận nhà')}|(?:-|đến|tới) ?[\d.,]+ ?${SCALE})`;

/** Below this, an amount is something else: a fee, a rent on a home for sale, or a "4K" screen. */
const LOWEST: Record<number, number> = {
  [CATEGORY.propertySale]: 100_000_000,
  [CATEGORY.propertyRent]: 300_000,
  [CATEGORY.car]: 10_000_000,
  [CATEGORY.motorbike]: 1_000_000,
};
const LOWEST_OTHERWISE = 25_000;

/** Which amount speaks first, when an ad names several. */
const RANKS = ['reduced', 'labelled', 'plain'] as const;

function rankOf(lead: string): (typeof RANKS)[number] | undefined {
  const cue = [...lead.matchAll(CUE)].at(-1);
  if (!cue) return 'plain';
  return cue[1] ? undefined : cue[2] ? 'reduced' : 'labelled';
}

function findAmounts(text: string) {
  let previousEnd = 0;
  return [...text.matchAll(AMOUNT)].map(({ 0: written, index }) => {
    const lead = leadUpTo(text.slice(previousEnd), index - previousEnd);
    previousEnd = index + written.length;
    const rest = text.slice(previousEnd, previousEnd + 30);
    const isRough = has(lead, BEFORE_ROUGH) || has(rest, AFTER_ROUGH) || written.includes('x');
    return {
      amount: parsePrice(written.replace(/x+$/, '').replaceAll('x', '0').trim()),
      unit: UNITS.find(([sign]) => has(rest, sign))?.[1],
      rank: rankOf(lead),
      isRough,
    };
  });
}

/** `units` are those that the category takes, its usual one first. */
export function readPrice(
  text: string,
  categoryId: number,
  units: readonly PriceUnit[],
): PastedAd['price'] {
  const lowest = LOWEST[categoryId] ?? LOWEST_OTHERWISE;
  const offers = findAmounts(text).flatMap(({ amount, unit: named = units[0], rank, isRough }) => {
    const unit = units.find((each) => each === named);
    if (!unit || (amount !== null && amount < lowest && unit !== 'm2')) return [];
    const isExact = amount !== null && amount <= MAX_PRICE && !isRough;
    return { rank, unit, price: isExact ? { amount, unit } : undefined };
  });

  // A price for the whole says more than one for a square metre.
  const whole = offers.filter(({ rank, unit }) => rank && unit !== 'm2');
  const eligible = whole.length > 0 ? whole : offers;
  const best = RANKS.find((rank) => eligible.some((offer) => offer.rank === rank));
  return best && agreed(eligible.filter(({ rank }) => rank === best).map(({ price }) => price));
}
