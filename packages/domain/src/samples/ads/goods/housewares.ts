import {
  airFryer,
  airPurifier,
  microwave,
  riceCooker,
  standingFan,
} from '../../pictures/household';
import type { Product } from './product';

export const KITCHENWARE: Product[] = [
  {
    models: [
      ['Nồi cơm điện tử Cuckoo 1,8 lít', 950],
      ['Nồi cơm điện tử Sharp 1,8 lít', 520],
    ],
    answers: { item_type: 'Nồi cơm, nồi chiên' },
    notes: ['Cơm chín đều, lòng nồi chưa bong.', 'Có xửng hấp và hẹn giờ.'],
    draw: riceCooker,
  },
  {
    models: [
      ['Nồi chiên không dầu Philips 4,1 lít', 1100],
      ['Nồi chiên không dầu Lock&Lock 5,2 lít', 800],
    ],
    answers: { item_type: 'Nồi cơm, nồi chiên' },
    notes: ['Nóng nhanh, lớp chống dính còn tốt.', 'Đã rửa sạch, không ám mùi.'],
    draw: airFryer,
  },
  {
    models: [
      ['Lò vi sóng Sharp 20 lít', 700],
      ['Lò vi sóng Electrolux 23 lít có nướng', 1050],
    ],
    answers: { item_type: 'Lò vi sóng, lò nướng' },
    notes: ['Hâm nóng, rã đông bình thường.', 'Khoang lò sạch, không gỉ sét.'],
    draw: microwave,
  },
];

export const HOUSEWARES: Product[] = [
  {
    models: [
      ['Quạt đứng Panasonic có điều khiển', 950],
      ['Quạt đứng Senko', 190],
      ['Quạt đứng Toshiba 5 cánh', 620],
    ],
    answers: { item_type: 'Quạt' },
    notes: ['Gió mạnh, chạy êm, quay đều.', 'Chỉnh được độ cao, đã lau sạch lồng.'],
    draw: standingFan,
    stage: 'floor',
  },
  {
    models: [
      ['Máy lọc không khí Xiaomi 4 Lite', 1400],
      ['Máy lọc không khí Levoit Core 300', 1500],
    ],
    answers: { item_type: 'Máy lọc nước, lọc không khí' },
    notes: ['Lõi lọc mới thay.', 'Hợp phòng ngủ, ban đêm chạy rất êm.'],
    draw: airPurifier,
    stage: 'floor',
  },
];
