import { formatPrice } from '../../price/format';
import { emblem } from '../pictures/stages';
import type { Writer } from './draft';
import { askingPrice } from './wording';

const PRICE_WORDS = {
  'Trọn gói': 'trọn gói',
  'Theo giờ': 'một giờ',
  'Theo buổi': 'một buổi',
  'Theo ngày': 'một ngày',
  'Theo chuyến': 'một chuyến',
};

export interface Trade {
  name: string;
  type: string;
  price: [thousands: number, basis: keyof typeof PRICE_WORDS];
  offer: string;
  draw: () => string;
}

const PROMISES = [
  'Báo giá trước, không phát sinh.',
  'Nhận cả thứ Bảy, Chủ nhật.',
  'Đúng giờ, khách quen có giảm giá.',
];

export function serviceWriter(trades: Trade[]): Writer {
  return ({ random, market }) => {
    const {
      name,
      type,
      price: [thousands, basis],
      offer,
      draw,
    } = random.pick(trades);
    const price = askingPrice(Math.round(thousands * random.between(0.085, 0.12)) * 10_000);
    const years = random.int(2, 12);
    return {
      title: random.pick([`${name} ở ${market.district}`, `${name}, khu vực ${market.district}`]),
      body: [
        offer,
        `Đã làm ${years} năm, nhận khách ở ${market.district} và lân cận. ${random.pick(PROMISES)}`,
        `Giá từ ${formatPrice(price)} ${PRICE_WORDS[basis]}. Vui lòng gọi trước để xếp lịch.`,
      ],
      answers: { item_type: type, price_basis: basis, years_in_trade: years },
      price,
      pictures: [emblem(draw(), random.int(0, 2))],
    };
  };
}
