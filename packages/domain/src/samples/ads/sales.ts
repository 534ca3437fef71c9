import { formatPrice } from '../../price/format';
import { formatNumber } from '../../text/number';
import { townHouse, villa } from '../pictures/houses';
import { apartmentBlock, landPlot } from '../pictures/premises';
import type { Brief, Draft, Writer } from './draft';
import {
  DIRECTIONS,
  FURNISHING_NOTES,
  interior,
  OUTLOOKS,
  pickAccess,
  pickApartment,
  pickFurnishing,
  pickHouse,
  surroundings,
  whereabouts,
} from './dwelling';
import { askingPrice, MILLION, phrase } from './wording';

/** Million đồng to build a square metre of floor. */
const BUILDING_COST = 4.5;

function deed({ market }: Brief): string {
  return market.northern ? 'sổ đỏ chính chủ' : 'sổ hồng riêng';
}

function terms(brief: Brief, price: number): string {
  const { random } = brief;
  const papers = random.pick([
    'công chứng được ngay',
    'không tranh chấp, không vướng quy hoạch',
    'vay ngân hàng được',
  ]);
  const bargain = random.pick([
    'còn thương lượng',
    'bớt chút lộc cho khách thiện chí',
    'vui lòng gọi trước khi đến xem',
  ]);
  return `\n${phrase(deed(brief), papers)}. Giá ${formatPrice(price)}, ${bargain}.`;
}

function valuation({ random, market }: Brief, land: number, floorArea = 0): number {
  return askingPrice(
    (land * market.landPrice + floorArea * BUILDING_COST) * random.between(0.9, 1.12) * MILLION,
  );
}

export function house(brief: Brief): Draft {
  const { random } = brief;
  const { build, size, width, length } = pickHouse(brief);
  const access = pickAccess(brief);
  const furnishing = pickFurnishing(brief);
  const direction = random.pick(DIRECTIONS);
  const price = valuation(brief, size.area * access.factor, size.area * size.floors);
  const where = whereabouts(brief);
  return {
    title: random.pick([
      `Nhà ${build} ${access.words} ${where}, ${deed(brief)}`,
      `Bán nhà ${where}, ${formatNumber(size.area)} m², ${build}, ${access.words}`,
      `Chính chủ bán nhà ${build}, ${size.rooms} phòng ngủ ở ${where}`,
      `Cần bán nhà ${access.words} ${where}, ${formatNumber(width)}x${length} m, hướng ${direction}`,
    ]),
    body: [
      `${random.pick(['Gia đình chuyển chỗ ở nên bán', 'Muốn đổi chỗ rộng hơn nên tôi bán', 'Chính chủ bán', 'Cần vốn làm ăn nên tôi bán'])} căn nhà ${build} ở ${where}.`,
      `- Diện tích ${formatNumber(size.area)} m², ngang ${formatNumber(width)} m, dài ${length} m, hướng ${direction}.`,
      `- Phòng khách, bếp, ${size.rooms} phòng ngủ, ${size.toilets} WC${size.floors > 2 ? ', phòng thờ và sân phơi' : ''}.`,
      `- ${access.note}`,
      `- ${FURNISHING_NOTES[furnishing]}`,
      `- ${surroundings(brief)}`,
      terms(brief, price),
    ],
    answers: {
      property_type: 'Nhà ở',
      property_subtype: access.subtype,
      ...size,
      width,
      length,
      direction,
      furnishing,
      legal_status: 'Đã có sổ',
    },
    price,
    pictures: [townHouse(size.floors, random.int(0, 11)), ...interior(brief, furnishing)],
  };
}

export function apartment(brief: Brief): Draft {
  const { random, market } = brief;
  const size = pickApartment(brief);
  const furnishing = pickFurnishing(brief);
  const outlook = random.pick(OUTLOOKS);
  const price = askingPrice(
    size.area * (18 + market.landPrice * 0.32) * random.between(0.88, 1.2) * MILLION,
  );
  return {
    title: random.pick([
      `Bán căn hộ ${size.rooms}PN ${size.area} m² ${whereabouts(brief)}, ${outlook}`,
      `Chung cư ${market.project ?? market.district} ${size.rooms} phòng ngủ, ${outlook}, đã có sổ`,
    ]),
    body: [
      `Bán căn hộ tầng ${random.int(8, 14)} ở ${whereabouts(brief)}, ${outlook}.`,
      `Diện tích ${size.area} m², gồm ${size.rooms} phòng ngủ và ${size.toilets} WC. ${FURNISHING_NOTES[furnishing]}`,
      `Tòa nhà có hầm để xe, sân chơi trẻ em, bảo vệ cả ngày đêm. ${surroundings(brief)}`,
      terms(brief, price),
    ],
    answers: {
      property_type: 'Căn hộ, chung cư',
      ...size,
      furnishing,
      direction: random.pick(DIRECTIONS),
      legal_status: 'Đã có sổ',
    },
    price,
    pictures: [apartmentBlock(random.int(0, 14)), ...interior(brief, furnishing)],
  };
}

function gardenVilla(brief: Brief): Draft {
  const { random } = brief;
  const floors = random.int(2, 3);
  const size = { area: random.int(16, 30) * 10, floors, rooms: floors + 2, toilets: floors + 2 };
  const price = valuation(brief, size.area * 1.1, size.area * floors);
  return {
    title: `Biệt thự ${floors} tầng ${size.area} m² ở ${brief.market.district}, ${random.pick(['sân vườn rộng', 'có gara ô tô', 'khu an ninh'])}`,
    body: [
      `Bán biệt thự ${floors} tầng trong khu đô thị ở ${whereabouts(brief)}.`,
      `Đất ${size.area} m², ${size.rooms} phòng ngủ khép kín, có gara và vườn bao quanh. ${FURNISHING_NOTES['Cao cấp']}`,
      surroundings(brief),
      terms(brief, price),
    ],
    answers: {
      property_type: 'Biệt thự',
      property_subtype: 'Trong khu đô thị',
      ...size,
      furnishing: 'Cao cấp',
      legal_status: 'Đã có sổ',
    },
    price,
    pictures: [villa(floors, random.int(0, 5)), ...interior(brief, 'Cao cấp')],
  };
}

function land(brief: Brief): Draft {
  const { random, market } = brief;
  const width = random.pick(market.rural ? [5, 6, 8, 10] : [4, 5, 5, 6]);
  const length = market.rural ? random.int(20, 32) : random.int(14, 20);
  const area = width * length;
  const direction = random.pick(DIRECTIONS);
  const price = valuation(brief, area * 0.85);
  // Looks that are six apart show the same ground from another side.
  const look = random.int(0, 11);
  return {
    title: random.pick([
      `Bán đất ${whereabouts(brief)}, ${area} m² thổ cư, ${deed(brief)}`,
      `Lô đất ${width}x${length} m ở ${whereabouts(brief)}, đường ô tô`,
      `Đất nền ${market.locality} ${area} m², vuông vắn, xây được ngay`,
    ]),
    body: [
      `Cần bán lô đất ở ${whereabouts(brief)}, đã cắm mốc rõ ràng.`,
      `- Ngang ${width} m, dài ${length} m, đủ ${area} m² thổ cư, hướng ${direction}.`,
      `- Đường nhựa ${random.int(6, 12)} m, điện nước tới nơi.`,
      `- ${surroundings(brief)}`,
      terms(brief, price),
    ],
    answers: { property_type: 'Đất', area, width, length, direction, legal_status: 'Đã có sổ' },
    price,
    pictures: [look, (look + 6) % 12].map((view) =>
      landPlot(market.rural ? 'country' : 'town', view),
    ),
  };
}

export const writeSale: Writer = (brief) => {
  const { rural, hasApartments, landPrice } = brief.market;
  const kinds: [Writer, number][] = [
    [house, 10],
    [apartment, hasApartments ? 5 : 0],
    [gardenVilla, landPrice < 200 ? 1 : 0],
    [land, rural ? 14 : 150 / landPrice],
  ];
  return brief.random.weighted(kinds)(brief);
};
