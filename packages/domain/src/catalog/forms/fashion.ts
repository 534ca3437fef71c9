import { WATCH_BRANDS } from '../brands/goods';
import { SUBCATEGORY } from '../ids';
import { brandField, choice, measure, required } from './field';
import type { Form } from './form';
import { color, condition, warranty } from './shared';

const wearer = choice('wearer', 'Đối tượng', { Nam: 1, Nữ: 2, 'Cả nam và nữ': 3, 'Trẻ em': 4 });

export const FASHION_FORMS: Form[] = [
  {
    id: SUBCATEGORY.clothing,
    fields: [
      required(condition),
      wearer,
      choice('clothing_size', 'Kích cỡ', {
        'Cỡ S': 1,
        'Cỡ M': 2,
        'Cỡ L': 3,
        'Cỡ XL': 4,
        'Cỡ XXL': 5,
        'Cỡ tự do': 6,
      }),
      color,
    ],
    highlights: ['clothing_size', 'condition'],
    title_example: 'Áo dài lụa cỡ M, mặc một lần',
    body_hint: 'Nêu chất vải, số đo và đã mặc mấy lần.',
  },
  {
    id: SUBCATEGORY.shoes,
    fields: [required(condition), wearer, measure('shoe_size', 'Cỡ giày', '', 52), color],
    highlights: ['shoe_size', 'condition'],
    title_example: 'Giày chạy bộ nam cỡ 42',
    body_hint: 'Nêu hãng, độ mòn của đế và còn hộp không.',
  },
  {
    id: SUBCATEGORY.bag,
    fields: [
      required(condition),
      choice('item_type', 'Loại túi', {
        'Túi xách': 64301,
        'Ba lô': 64302,
        Vali: 64303,
        Ví: 64304,
      }),
      color,
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Túi xách da thật màu nâu',
    body_hint: 'Nêu hãng, kích thước, chất liệu và tình trạng khóa kéo.',
  },
  {
    id: SUBCATEGORY.watch,
    fields: [
      required(condition),
      brandField('Hãng', WATCH_BRANDS),
      choice('item_type', 'Loại máy', {
        'Máy cơ': 64401,
        'Máy pin': 64402,
        'Đồng hồ thông minh': 64403,
      }),
      wearer,
      warranty,
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Đồng hồ cơ Seiko 5, đủ hộp sổ',
    body_hint: 'Nêu cỡ mặt, loại dây và giấy tờ đi kèm.',
  },
  {
    id: SUBCATEGORY.beauty,
    fields: [
      required(condition),
      choice('item_type', 'Loại sản phẩm', {
        'Nước hoa': 64501,
        'Trang điểm': 64502,
        'Chăm sóc da, tóc': 64503,
      }),
      wearer,
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Nước hoa nữ 50 ml, nguyên hộp',
    body_hint: 'Nêu nơi mua, hạn dùng và lượng còn lại.',
  },
  {
    id: SUBCATEGORY.baby,
    fields: [
      required(condition),
      choice('item_type', 'Loại sản phẩm', {
        'Xe đẩy, nôi, cũi': 64601,
        'Đồ chơi': 64602,
        'Quần áo trẻ em': 64603,
        'Đồ ăn dặm, bình sữa': 64604,
        'Đồ cho mẹ': 64605,
      }),
      choice('child_age', 'Độ tuổi', { 'Dưới 1 tuổi': 1, '1 - 3 tuổi': 2, 'Trên 3 tuổi': 3 }),
    ],
    highlights: ['child_age', 'condition'],
    title_example: 'Xe đẩy gấp gọn cho bé dưới 3 tuổi',
    body_hint: 'Nêu hãng, thời gian đã dùng và đã vệ sinh chưa.',
  },
];
