import { choice } from './field';

// Fields that several forms ask.

export const condition = choice('condition', 'Tình trạng', {
  Mới: 1,
  'Như mới': 2,
  'Đã sử dụng': 3,
  'Cần sửa chữa': 4,
});

export const color = choice('color', 'Màu sắc', {
  Trắng: 1,
  Đen: 2,
  Bạc: 3,
  Xám: 4,
  Đỏ: 5,
  'Xanh dương': 6,
  'Xanh lá': 7,
  Vàng: 8,
  Cam: 9,
  Nâu: 10,
  Be: 11,
  Hồng: 12,
  Tím: 13,
  'Màu khác': 14,
});

export const warranty = choice('warranty', 'Bảo hành', { 'Còn bảo hành': 1, 'Hết bảo hành': 2 });
