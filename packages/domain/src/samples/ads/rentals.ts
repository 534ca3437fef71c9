import { formatPrice } from '../../price/format';
import { formatNumber } from '../../text/number';
import { townHouse } from '../pictures/houses';
import { apartmentBlock, shopFront, warehouse } from '../pictures/premises';
import type { Brief, Draft, Writer } from './draft';
import {
  FURNISHING_NOTES,
  interior,
  OUTLOOKS,
  pickAccess,
  pickApartment,
  pickFurnishing,
  pickHouse,
  roomPictures,
  surroundings,
  whereabouts,
} from './dwelling';
import { askingPrice } from './wording';

/** Rents differ less from place to place than land prices do. `rate` is đồng per m² in a big city. */
function rent({ random, market }: Brief, area: number, rate: number): number {
  const amount = area * rate * (market.landPrice / 100) ** 0.35 * random.between(0.88, 1.15);
  return askingPrice(Math.round(amount / 100_000) * 100_000);
}

function lodging(brief: Brief): Draft {
  const { random, market } = brief;
  const area = random.int(16, 30);
  const hasLoft = random.chance(0.55);
  const feature = hasLoft ? `có gác${market.northern ? ' xép' : ''}` : 'đủ nội thất';
  const perk = random.pick(['giờ giấc tự do', 'không chung chủ', 'cửa sổ thoáng', 'có chỗ để xe']);
  return {
    title: random.pick([
      `Phòng trọ ${area} m² ${feature} ở ${whereabouts(brief)}`,
      `Cho thuê phòng ${feature} ở ${market.locality}, ${perk}`,
    ]),
    body: [
      `Còn một phòng ${area} m² ${feature} ở ${whereabouts(brief)}, ${perk}.`,
      `WC riêng, có kệ bếp, ở được ${area > 22 ? 3 : 2} người. ${surroundings(brief)}`,
      `Điện ${random.pick(['3.500', '3.800', '4.000'])} đ/kWh, nước 100 nghìn/người. Cọc 1 tháng.`,
    ],
    answers: {
      property_type: 'Phòng trọ',
      area,
      toilets: 1,
      furnishing: hasLoft ? 'Cơ bản' : 'Đầy đủ',
      deposit_months: 1,
    },
    price: rent(brief, area, hasLoft ? 135_000 : 175_000),
    pictures: roomPictures(brief, hasLoft ? 'loft' : 'bedroom', 'bathroom'),
  };
}

export function apartment(brief: Brief): Draft {
  const { random } = brief;
  const size = pickApartment(brief);
  const furnishing = pickFurnishing(brief);
  const outlook = random.pick(OUTLOOKS);
  const furnished = furnishing === 'Cao cấp' || furnishing === 'Đầy đủ';
  const inside = interior(brief, furnishing);
  const outside = apartmentBlock(random.int(0, 14));
  return {
    title: `Cho thuê căn hộ ${size.rooms}PN ${whereabouts(brief)}, ${furnished && random.chance(0.6) ? 'đủ nội thất' : outlook}`,
    body: [
      `Căn hộ ${size.area} m², ${size.rooms} phòng ngủ, ${size.toilets} WC, ${outlook}.`,
      FURNISHING_NOTES[furnishing],
      surroundings(brief),
      `Cọc 2 tháng, hợp đồng từ 1 năm. ${random.pick(['Đã gồm phí quản lý.', 'Cho nuôi thú cưng nhỏ.', 'Nhận nhà từ đầu tháng sau.'])}`,
    ],
    answers: { property_type: 'Căn hộ, chung cư', ...size, furnishing, deposit_months: 2 },
    price: rent(brief, size.area, furnished ? 185_000 : 140_000),
    pictures: furnished ? [...inside, outside] : [outside, ...inside],
  };
}

function house(brief: Brief): Draft {
  const { random } = brief;
  const { build, size } = pickHouse(brief);
  const access = pickAccess(brief);
  const furnishing = pickFurnishing(brief);
  const price = rent(brief, size.area * (1 + size.floors * 0.6) * access.factor ** 1.5, 95_000);
  return {
    title: random.pick([
      `Cho thuê nhà nguyên căn ${build} ${access.words} ${whereabouts(brief)}`,
      `Nhà ${size.rooms} phòng ngủ cho thuê ở ${whereabouts(brief)}, ${access.words}`,
    ]),
    body: [
      `Cho thuê nguyên căn nhà ${build}, đất ${formatNumber(size.area)} m², ${size.rooms} phòng ngủ, ${size.toilets} WC.`,
      `${access.note} ${FURNISHING_NOTES[furnishing]}`,
      surroundings(brief),
      `Giá ${formatPrice(price)}/tháng, cọc 2 tháng. Ưu tiên gia đình thuê lâu dài.`,
    ],
    answers: {
      property_type: 'Nhà ở',
      property_subtype: access.subtype,
      ...size,
      furnishing,
      deposit_months: 2,
    },
    price,
    pictures: [townHouse(size.floors, random.int(0, 11)), ...interior(brief, furnishing)],
  };
}

function premises(brief: Brief): Draft {
  const { random, market } = brief;
  const area = random.int(6, 24) * 5;
  const isOffice = market.hasApartments && random.chance(0.35);
  const use = random.pick(['quán cà phê', 'cửa hàng thời trang', 'nhà thuốc', 'tiệm tóc, spa']);
  return {
    title: isOffice
      ? `Cho thuê văn phòng ${area} m² ở ${whereabouts(brief)}, sẵn bàn ghế`
      : `Cho thuê mặt bằng ${area} m² ở ${whereabouts(brief)}, hợp mở ${use}`,
    body: [
      isOffice
        ? `Sàn ${area} m², đủ chỗ cho ${Math.floor(area / 5)} người. Có thang máy, bảo vệ, được đăng ký kinh doanh.`
        : `Mặt bằng ${area} m² ngay mặt đường, cửa kính, vỉa hè rộng để xe. Hợp mở ${use}.`,
      surroundings(brief),
      'Cọc 3 tháng, hợp đồng từ 2 năm, miễn tiền thuê nửa tháng đầu để sửa sang.',
    ],
    answers: {
      property_type: 'Văn phòng, mặt bằng',
      property_subtype: 'Mặt tiền, mặt phố',
      area,
      toilets: 1,
      deposit_months: 3,
    },
    price: rent(brief, area, isOffice ? 230_000 : 320_000),
    pictures: isOffice
      ? roomPictures(brief, 'office', 'bathroom')
      : [shopFront(random.int(0, 9)), ...roomPictures(brief, 'empty')],
  };
}

function workshop(brief: Brief): Draft {
  const area = brief.random.int(6, 30) * 50;
  return {
    title: `Cho thuê kho xưởng ${formatNumber(area)} m² ở ${brief.market.district}, xe tải vào tận nơi`,
    body: [
      `Kho ${formatNumber(area)} m², khung thép, nền bê tông, mái cao 8 m.`,
      'Có điện 3 pha, hệ thống chữa cháy và sân bốc hàng. Giá tính theo mét vuông mỗi tháng, cọc 3 tháng.',
    ],
    answers: { property_type: 'Kho, xưởng', area, deposit_months: 3 },
    price: askingPrice(rent(brief, area, 110_000) / area),
    price_unit: 'm2',
    pictures: [warehouse(brief.random.int(0, 5))],
  };
}

export const writeRental: Writer = (brief) => {
  const { hasApartments, landPrice } = brief.market;
  const kinds: [Writer, number][] = [
    [lodging, 6],
    [apartment, hasApartments ? 7 : 0],
    [house, 5],
    [premises, 3],
    [workshop, landPrice < 70 ? 1.5 : 0],
  ];
  return brief.random.weighted(kinds)(brief);
};
