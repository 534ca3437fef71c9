import { CATEGORY } from '../category/ids';
import { anyWord, has, pattern } from './patterns';

const SELLS = pattern`(?<!${anyWord('buôn, mua, làm, để')} )${anyWord('bán')}(?! ${anyWord('hàng, đảo, công, bích')})`;
const BILLIONS = pattern`[\dx] ?${anyWord('tỷ, tỉ')}`;
/** A home for sale may be let already, and then its ad says so. */
const LETS = pattern`(?<!${anyWord('đang, hoặc, vừa, tiện, hợp, sẵn, để, có thể')} )${anyWord('cho thuê, giá thuê')}`;
const OF_SALES = pattern`${anyWord(`sổ hồng, sổ đỏ, sổ riêng, sổ đẹp, sổ vuông, shr, nhỉnh, btct, nở hậu,
  hoàn công, công chứng, dòng tiền, thu nhập, khoán, hđt, ngộp, thổ cư, đất nền, lô đất, đầu tư, an cư`)}`;
const OF_RENTALS = pattern`${anyWord(`trọ, ký túc xá, ktx, sleepbox, ở ghép, studio, duplex, gác, giờ giấc,
  sinh viên, cọc, mặt bằng, mbkd, xưởng, nguyên căn, sang lại, sang nhượng, khai trương, ccmn, chung cư mini`)}|^${anyWord('phòng, căn hộ, văn phòng, cửa hàng')}|/ ?${anyWord('tháng, th')}`;
/** Landlords say that they let, so an ad about a house's lane and build offers it for sale. */
const OF_HOUSES = pattern`${anyWord('hẻm, hxh, hxt, mặt tiền, mt, tầng, lầu')}`;

const SIGNS: [sign: RegExp, categoryId: number][] = [
  [SELLS, CATEGORY.propertySale],
  [BILLIONS, CATEGORY.propertySale],
  [LETS, CATEGORY.propertyRent],
  [OF_SALES, CATEGORY.propertySale],
  [OF_RENTALS, CATEGORY.propertyRent],
];

const bySign = (text: string, signs: typeof SIGNS) => signs.find(([sign]) => has(text, sign))?.[1];

/** Whether a property is for sale or to rent. */
export function readDeal(headline: string, text: string): number | undefined {
  const stated = bySign(headline, SIGNS.slice(0, 3)) ?? bySign(text, SIGNS);
  return stated ?? (has(text, OF_HOUSES) ? CATEGORY.propertySale : undefined);
}
