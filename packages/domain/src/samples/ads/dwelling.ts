import { type RoomKind, room } from '../pictures/rooms';
import type { Brief } from './draft';

// What ads for selling and for letting property have in common.

const ROOM_LOOKS = 10;

export const DIRECTIONS = [
  'Đông',
  'Tây',
  'Nam',
  'Bắc',
  'Đông Bắc',
  'Đông Nam',
  'Tây Bắc',
  'Tây Nam',
];

export const FURNISHING_NOTES = {
  'Cao cấp': 'Đầy đủ nội thất cao cấp, mới sắm năm ngoái.',
  'Đầy đủ': 'Có sẵn sofa, giường tủ, tủ lạnh, máy giặt, dọn vào ở được ngay.',
  'Cơ bản': 'Nội thất cơ bản: tủ bếp, rèm, máy nước nóng.',
  'Nhà trống': 'Bàn giao nhà trống, sạch sẽ, dễ bố trí theo ý mình.',
};
type Furnishing = keyof typeof FURNISHING_NOTES;

export function pickFurnishing({ random }: Brief): Furnishing {
  return random.pick<Furnishing>(['Cao cấp', 'Đầy đủ', 'Đầy đủ', 'Cơ bản', 'Nhà trống']);
}

export function roomPictures({ random }: Brief, ...kinds: RoomKind[]): string[] {
  const look = random.int(0, ROOM_LOOKS - 1);
  return kinds.map((kind) => room(kind, look));
}

export function interior(brief: Brief, furnishing: Furnishing): string[] {
  if (furnishing === 'Nhà trống') return roomPictures(brief, 'empty', 'bathroom');
  if (furnishing === 'Cơ bản') return roomPictures(brief, 'empty', 'kitchen', 'bathroom');
  return roomPictures(brief, 'living', 'bedroom', 'kitchen', 'bathroom');
}

/** "đường Huỳnh Tấn Phát, Quận 7", or the neighbourhood where no street is known. */
export function whereabouts({ market }: Brief): string {
  if (market.project) return `${market.project}, ${market.district}`;
  const near = market.street ? `đường ${market.street}` : market.locality;
  return near === market.district ? near : `${near}, ${market.district}`;
}

export function surroundings({ random, market }: Brief): string {
  return random.pick(
    market.rural
      ? [
          'Gần chợ, trường tiểu học và trạm y tế.',
          'Xung quanh dân ở đông, không khí thoáng mát.',
          'Ra đường lớn chừng 5 phút đi xe.',
        ]
      : [
          'Đi bộ vài phút là tới chợ, trường học và siêu thị.',
          'Khu dân cư yên tĩnh, an ninh, mưa lớn không ngập.',
          'Gần công viên, đường sá đi lại thuận tiện.',
          'Quanh đây đủ quán ăn, nhà thuốc, cửa hàng tiện lợi.',
          'Gần bệnh viện và trường học các cấp.',
        ],
  );
}

/** How a house is reached, and what that does to its price. */
export function pickAccess({ random, market }: Brief) {
  const lane = market.northern ? 'ngõ' : 'hẻm';
  const front = market.northern ? 'mặt phố' : 'mặt tiền';
  const carLane = market.northern ? 'ngõ ô tô' : 'hẻm xe hơi';
  return random.weighted([
    [
      {
        subtype: 'Mặt tiền, mặt phố',
        words: front,
        factor: 1.6,
        note: `Đường trước nhà rộng ${random.int(8, 16)} m, có vỉa hè, tiện buôn bán.`,
      },
      2,
    ],
    [
      {
        subtype: 'Hẻm, ngõ ô tô',
        words: carLane,
        factor: 1.05,
        note: `Trước nhà là ${lane} ${random.int(5, 7)} m, ô tô vào tận cửa.`,
      },
      4,
    ],
    [
      {
        subtype: 'Hẻm, ngõ xe máy',
        words: `trong ${lane}`,
        factor: 0.8,
        note: `Trước nhà là ${lane} 3 m, cách đường lớn ${random.int(3, 12) * 10} m.`,
      },
      3,
    ],
  ]);
}

export function pickHouse({ random, market }: Brief) {
  const floors = market.rural
    ? random.int(1, 3)
    : random.int(market.northern ? 3 : 1, market.northern ? 5 : 4);
  const width = random.pick(market.rural ? [5, 5, 6] : [3.5, 4, 4, 4.5, 5]);
  const length = market.rural ? random.int(16, 24) : random.int(9, market.northern ? 13 : 18);
  const rooms = Math.max(2, floors + random.int(0, 1) - (floors > 3 ? 1 : 0));
  const southern = floors === 1 ? 'cấp 4' : `1 trệt ${floors - 1} lầu`;
  const build =
    floors === 1 || (!market.northern && random.chance(0.5)) ? southern : `${floors} tầng`;
  return {
    build,
    size: { area: width * length, floors, rooms, toilets: Math.min(floors, rooms) },
    width,
    length,
  };
}

export function pickApartment({ random }: Brief) {
  const rooms = random.pick([1, 2, 2, 2, 3]);
  return { rooms, toilets: Math.min(rooms, 2), area: 24 + rooms * 20 + random.int(0, 12) };
}

export const OUTLOOKS = [
  'ban công thoáng',
  'căn góc',
  'nhìn ra công viên',
  'tầng cao, yên tĩnh',
  'nhìn xuống hồ bơi',
];
