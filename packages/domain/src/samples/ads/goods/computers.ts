import keyboard from '@iconify-icons/noto/keyboard.js';
import printer from '@iconify-icons/noto/printer.js';
import { desktop, laptop, monitor, router } from '../../pictures/devices';
import { noto } from '../../pictures/noto';
import { at } from '../../pictures/shapes';
import type { Product } from './product';

export const LAPTOPS: Product[] = [
  {
    models: [
      ['MacBook Air M1 8 GB, 256 GB', 10500, { memory: 8, storage: '256 GB', screen_size: 13.3 }],
      [
        'MacBook Pro 14 M1 Pro 16 GB, 512 GB',
        22000,
        { memory: 16, storage: '512 GB', screen_size: 14.2 },
      ],
    ],
    answers: { brand_id: 'Apple' },
    notes: [
      'Pin dùng được cả buổi làm việc.',
      'Có sạc theo máy, đã thoát iCloud.',
      'Màn hình sáng đẹp, bàn phím không bóng.',
    ],
    draw: () => laptop('#c9ced3', '#8c72bd'),
  },
  {
    models: [
      ['Laptop Dell Latitude 7420 Core i5', 7200, { brand_id: 'Dell' }],
      ['Laptop ThinkPad T14 Ryzen 5', 7600, { brand_id: 'Lenovo' }],
      ['Laptop ASUS Vivobook 14 Core i5', 8200, { brand_id: 'ASUS' }],
    ],
    answers: { memory: 16, storage: '512 GB', screen_size: 14 },
    notes: [
      'RAM 16 GB, SSD 512 GB, làm văn phòng và học tập rất mượt.',
      'Pin khoảng 4 tiếng, có sạc theo máy.',
      'Mới vệ sinh và tra keo tản nhiệt.',
    ],
    draw: () => laptop('#565e65', '#3b86c4'),
  },
];

export const DESKTOPS: Product[] = [
  {
    models: [
      ['Bộ máy tính Core i5, RTX 3060 kèm màn hình', 12500],
      ['Bộ PC Ryzen 5, GTX 1660 kèm màn hình', 7500],
    ],
    answers: { item_type: 'Nguyên bộ', memory: 16, storage: '512 GB' },
    notes: [
      'RAM 16 GB, SSD 512 GB, chơi game và dựng video ổn.',
      'Tặng bàn phím và chuột.',
      'Máy chạy mát, cho thử thoải mái.',
    ],
    draw: desktop,
  },
  {
    models: [
      ['Màn hình Dell 24 inch Full HD', 1700, { brand_id: 'Dell' }],
      ['Màn hình Samsung 27 inch 2K', 3100, { brand_id: 'Samsung' }],
    ],
    answers: { item_type: 'Màn hình' },
    notes: ['Không điểm chết, không hở sáng.', 'Đủ chân đế, dây nguồn và cáp HDMI.'],
    draw: monitor,
  },
  {
    models: [['Máy in laser HP M107w', 1500, { brand_id: 'HP' }]],
    answers: { item_type: 'Máy in' },
    notes: ['Bản in rõ nét, không kẹt giấy.', 'Mới đổ mực, in được qua Wi-Fi.'],
    draw: () => noto(printer),
  },
];

export const ACCESSORIES: Product[] = [
  {
    models: [
      ['Bàn phím cơ Keychron K2', 950],
      ['Bàn phím không dây Logitech K380', 350],
      ['Bàn phím cơ AKKO 3068B', 750],
    ],
    answers: { item_type: 'Bàn phím, chuột' },
    notes: ['Phím nhận đủ, không bị kẹt.', 'Kết nối Bluetooth được 3 thiết bị.'],
    draw: () => at(0, 36, 1, noto(keyboard)),
  },
  {
    models: [
      ['Bộ phát Wi-Fi 6 TP-Link Archer AX23', 600],
      ['Bộ phát Wi-Fi Xiaomi AX3000', 480],
    ],
    answers: { item_type: 'Thiết bị mạng' },
    notes: ['Sóng khỏe, đủ cho căn hộ 2 phòng ngủ.', 'Đã khôi phục cài đặt gốc, có nguồn đi kèm.'],
    draw: router,
  },
];
