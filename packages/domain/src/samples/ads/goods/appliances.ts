import {
  airConditioner,
  fridge,
  frontLoader,
  topLoader,
  wideFridge,
} from '../../pictures/household';
import type { Product } from './product';

export const FRIDGES: Product[] = [
  {
    models: [
      ['Tủ lạnh Panasonic Inverter 234 lít', 3400, { brand_id: 'Panasonic', volume: 234 }],
      ['Tủ lạnh Toshiba Inverter 180 lít', 2400, { brand_id: 'Toshiba', volume: 180 }],
      ['Tủ lạnh Aqua 143 lít', 1700, { brand_id: 'Aqua', volume: 143 }],
    ],
    notes: [
      'Làm lạnh nhanh, chạy êm, không đóng tuyết.',
      'Chưa sửa lần nào, gioăng cửa còn kín.',
      'Đã lau rửa sạch, đủ khay kệ.',
    ],
    draw: fridge,
    stage: 'floor',
  },
  {
    models: [
      ['Tủ lạnh Samsung side by side 655 lít', 9500, { brand_id: 'Samsung', volume: 655 }],
      ['Tủ lạnh LG side by side 635 lít', 10500, { brand_id: 'LG', volume: 635 }],
    ],
    notes: [
      'Làm lạnh nhanh, chạy êm, không đóng tuyết.',
      'Chưa sửa lần nào, gioăng cửa còn kín.',
      'Đã lau rửa sạch, đủ khay kệ.',
    ],
    draw: wideFridge,
    stage: 'floor',
  },
];

export const AIR_CONDITIONERS: Product[] = [
  {
    models: [
      ['Máy lạnh Daikin Inverter 1 HP', 4700, { brand_id: 'Daikin', horsepower: 1 }],
      ['Máy lạnh Panasonic Inverter 1,5 HP', 6000, { brand_id: 'Panasonic', horsepower: 1.5 }],
      ['Điều hòa Casper 9.000 BTU', 2700, { brand_id: 'Casper', horsepower: 1 }],
      ['Điều hòa LG Inverter 18.000 BTU', 7200, { brand_id: 'LG', horsepower: 2 }],
    ],
    notes: [
      'Máy còn đang lắp, tới bật thử thoải mái.',
      'Lạnh sâu, mới vệ sinh tháng trước.',
      'Đủ dàn nóng, dàn lạnh và điều khiển. Giá chưa gồm công tháo lắp.',
    ],
    draw: airConditioner,
    stage: 'wall',
  },
];

export const WASHERS: Product[] = [
  {
    models: [
      ['Máy giặt LG Inverter 9 kg cửa trước', 4300, { brand_id: 'LG', load: 9 }],
      ['Máy giặt Electrolux 10 kg cửa trước', 5000, { brand_id: 'Electrolux', load: 10 }],
    ],
    answers: { item_type: 'Cửa trước' },
    notes: [
      'Giặt sạch, vắt êm, chưa sửa chữa.',
      'Mới vệ sinh lồng giặt.',
      'Có đủ ống cấp và ống xả nước.',
    ],
    draw: frontLoader,
    stage: 'floor',
  },
  {
    models: [
      ['Máy giặt Toshiba 8 kg cửa trên', 2100, { brand_id: 'Toshiba', load: 8 }],
      ['Máy giặt Aqua 9 kg cửa trên', 2300, { brand_id: 'Aqua', load: 9 }],
    ],
    answers: { item_type: 'Cửa trên' },
    notes: [
      'Giặt sạch, vắt êm, chưa sửa chữa.',
      'Mới vệ sinh lồng giặt.',
      'Có đủ ống cấp và ống xả nước.',
    ],
    draw: topLoader,
    stage: 'floor',
  },
];
