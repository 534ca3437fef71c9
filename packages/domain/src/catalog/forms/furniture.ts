import { SUBCATEGORY } from '../ids';
import { choice, required } from './field';
import type { Form } from './form';
import { color, condition } from './shared';

const material = choice('material', 'Chất liệu', {
  'Gỗ tự nhiên': 1,
  'Gỗ công nghiệp': 2,
  'Vải, nỉ': 3,
  Da: 4,
  'Kim loại': 5,
  Nhựa: 6,
  'Mây, tre': 7,
  'Gốm, sứ': 8,
  'Chất liệu khác': 9,
});

export const FURNITURE_FORMS: Form[] = [
  {
    id: SUBCATEGORY.seating,
    fields: [
      required(condition),
      choice('item_type', 'Loại bàn ghế', {
        Sofa: 256101,
        'Bàn ghế ăn': 256102,
        'Bàn làm việc': 256103,
        Ghế: 256104,
        'Bàn ghế khác': 256105,
      }),
      material,
      color,
    ],
    highlights: ['material', 'condition'],
    title_example: 'Sofa băng 1m8 bọc nỉ, còn rất mới',
    body_hint: 'Nêu kích thước, thời gian đã dùng và cách vận chuyển.',
  },
  {
    id: SUBCATEGORY.cabinet,
    fields: [
      required(condition),
      choice('item_type', 'Loại tủ, kệ', {
        'Tủ quần áo': 256201,
        'Kệ sách': 256202,
        'Kệ tivi': 256203,
        'Tủ giày': 256204,
        'Tủ, kệ khác': 256205,
      }),
      material,
      color,
    ],
    highlights: ['material', 'condition'],
    title_example: 'Tủ quần áo 3 cánh gỗ sồi',
    body_hint: 'Nêu kích thước và có tháo rời được không.',
  },
  {
    id: SUBCATEGORY.bed,
    fields: [
      required(condition),
      choice('item_type', 'Loại sản phẩm', {
        Giường: 256301,
        Nệm: 256302,
        'Chăn, ga, gối': 256303,
      }),
      material,
      color,
    ],
    highlights: ['material', 'condition'],
    title_example: 'Giường gỗ 1m6 kèm nệm',
    body_hint: 'Nêu kích thước, thời gian đã dùng và cách vận chuyển.',
  },
  {
    id: SUBCATEGORY.decor,
    fields: [
      required(condition),
      choice('item_type', 'Loại sản phẩm', {
        Đèn: 256401,
        'Tranh, gương': 256402,
        'Bình, tượng': 256403,
        'Thảm, rèm': 256404,
        'Đồ trang trí khác': 256405,
      }),
      material,
      color,
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Đèn cây phòng khách chân gỗ',
    body_hint: 'Nêu kích thước và những vết nứt, trầy nếu có.',
  },
];
