import { USER_TYPE } from '../account/rank';
import { CATEGORY } from '../category/ids';
import { listingUrl } from '../listing/address';
import { pricePerM2 } from '../listing/pricePerM2';
import type { ListingDetail } from '../listing/schemas';
import { SERVICE } from '../listing/service';
import { MINUTE_MS } from '../time/format';
import { finishAd } from './ads/generate';
import { SAMPLE_NOW, toListing } from './listings';
import { townHouse } from './pictures/houses';
import { room } from './pictures/rooms';
import { placeOfWard } from './places/places';
import { createRandom } from './random';

const TAN_THUAN_DONG = 27466;
export const SELLER = {
  id: 42,
  name: 'Nhà đất Minh An',
  avatar_url: null,
  user_type_id: USER_TYPE.gold,
  phone_verified: true,
  joined_at: '2022-05-09T04:00:00.000Z',
};

/** A town house in Quận 7. What follows from other fields, such as its url, follows overrides. */
export function sampleListing(overrides: Partial<ListingDetail> = {}): ListingDetail {
  const ad = finishAd(CATEGORY.propertySale, {
    title: 'Nhà 3 tầng hẻm xe hơi Huỳnh Tấn Phát, sổ hồng riêng, dọn vào ở ngay',
    body: [
      'Gia đình chuyển công tác nên bán căn nhà đang ở, xây năm 2019, đúc kiên cố.',
      '- Diện tích 52 m², ngang 4 m, dài 13 m, hướng Đông Nam.',
      '- Phòng khách, bếp, 3 phòng ngủ, 3 WC và sân phơi.',
      '- Hẻm 6 m thông ra đường lớn, gần chợ và trường học.',
      '\nSổ hồng riêng, đã hoàn công. Để lại toàn bộ nội thất.',
    ],
    answers: {
      property_type: 'Nhà ở',
      property_subtype: 'Hẻm, ngõ ô tô',
      area: 52,
      width: 4,
      length: 13,
      floors: 3,
      rooms: 3,
      toilets: 3,
      direction: 'Đông Nam',
      furnishing: 'Đầy đủ',
      legal_status: 'Đã có sổ',
    },
    price: 4_850_000_000,
    pictures: [
      townHouse(3, 0),
      room('living', 0),
      room('bedroom', 0),
      room('kitchen', 0),
      room('bathroom', 0),
    ],
  });
  const posting = {
    id: 1001,
    ad,
    place: placeOfWard(TAN_THUAN_DONG),
    publishedAt: SAMPLE_NOW - 12 * MINUTE_MS,
  };
  const base = toListing(createRandom(0), posting);
  const changed = { ...base, ...overrides };
  const { id, title, images, state, seller, is_anonymous } = changed;
  return {
    ...base,
    url: listingUrl({ id, title }),
    cover: images[0] ?? null,
    image_count: images.length,
    price_per_m2: pricePerM2(changed),
    can_message: state === 'active' && (is_anonymous || seller !== null),
    services: SERVICE.vipS,
    contact_name: SELLER.name,
    seller: SELLER,
    ...overrides,
  };
}
