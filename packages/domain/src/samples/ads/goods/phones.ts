import { phone, tablet } from '../../pictures/devices';
import type { Product } from './product';

export const PHONES: Product[] = [
  {
    models: [
      ['iPhone 13 128 GB', 7200, { model_id: 'iPhone 13', storage: '128 GB' }],
      ['iPhone 15 128 GB', 12200, { model_id: 'iPhone 15', storage: '128 GB' }],
    ],
    answers: { brand_id: 'Apple' },
    notes: [
      'Màn hình không ám, không sọc, mọi chức năng hoạt động bình thường.',
      'Máy chưa sửa chữa, pin dùng đủ một ngày.',
      'Tặng kèm cáp sạc và ốp lưng.',
      'Đã thoát hết tài khoản, cho dùng thử 3 ngày.',
    ],
    draw: phone('two'),
    colors: ['Đen', 'Hồng', 'Xanh dương'],
  },
  {
    models: [
      ['iPhone 13 Pro Max 256 GB', 11500, { model_id: 'iPhone 13 Pro Max', storage: '256 GB' }],
      ['iPhone 14 Pro 128 GB', 12800, { model_id: 'iPhone 14 Pro', storage: '128 GB' }],
      ['iPhone 15 Pro Max 256 GB', 19500, { model_id: 'iPhone 15 Pro Max', storage: '256 GB' }],
    ],
    answers: { brand_id: 'Apple' },
    notes: [
      'Màn hình không ám, không sọc, mọi chức năng hoạt động bình thường.',
      'Máy chưa sửa chữa, pin dùng đủ một ngày.',
      'Tặng kèm cáp sạc và ốp lưng.',
      'Đã thoát hết tài khoản, cho dùng thử 3 ngày.',
    ],
    draw: phone('three'),
    colors: ['Trắng', 'Xám'],
  },
  {
    models: [
      [
        'Samsung Galaxy S23 256 GB',
        7800,
        { brand_id: 'Samsung', model_id: 'Galaxy S23', storage: '256 GB' },
      ],
      [
        'Samsung Galaxy A54 128 GB',
        3600,
        { brand_id: 'Samsung', model_id: 'Galaxy A', storage: '128 GB' },
      ],
      ['OPPO Reno8 256 GB', 3100, { brand_id: 'OPPO', model_id: 'Reno', storage: '256 GB' }],
    ],
    notes: [
      'Màn hình không ám, không sọc, mọi chức năng hoạt động bình thường.',
      'Máy chưa sửa chữa, pin dùng đủ một ngày.',
      'Tặng kèm cáp sạc và ốp lưng.',
      'Đã thoát hết tài khoản, cho dùng thử 3 ngày.',
    ],
    draw: phone('column'),
    colors: ['Đen', 'Trắng'],
  },
];

export const TABLETS: Product[] = [
  {
    models: [
      ['iPad Gen 9 64 GB Wi-Fi', 4500, { brand_id: 'Apple', storage: '64 GB', screen_size: 10.2 }],
      ['iPad Air 5 64 GB', 8900, { brand_id: 'Apple', storage: '64 GB', screen_size: 10.9 }],
      [
        'Samsung Galaxy Tab S9 FE 128 GB',
        5600,
        { brand_id: 'Samsung', storage: '128 GB', screen_size: 10.9 },
      ],
      ['Xiaomi Pad 6 128 GB', 4300, { brand_id: 'Xiaomi', storage: '128 GB', screen_size: 11 }],
    ],
    notes: [
      'Chủ yếu để học và xem phim, pin còn tốt.',
      'Có bao da và bút cảm ứng đi kèm.',
      'Màn hình dán cường lực từ lúc mua.',
    ],
    draw: tablet,
  },
];
