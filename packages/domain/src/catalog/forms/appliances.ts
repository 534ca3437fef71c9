import { APPLIANCE_BRANDS } from '../brands/goods';
import { SUBCATEGORY } from '../ids';
import { brandField, choice, count, measure, required } from './field';
import type { Form } from './form';
import { condition, warranty } from './shared';

const maker = brandField('Hãng', APPLIANCE_BRANDS);

export const APPLIANCE_FORMS: Form[] = [
  {
    id: SUBCATEGORY.fridge,
    fields: [
      required(condition),
      maker,
      count('volume', 'Dung tích', { unit: 'lít', max: 3000 }),
      warranty,
    ],
    highlights: ['volume', 'condition'],
    title_example: 'Tủ lạnh Panasonic Inverter 255 lít',
    body_hint: 'Nêu năm mua, đã sửa chưa và có hỗ trợ vận chuyển không.',
  },
  {
    id: SUBCATEGORY.airConditioner,
    fields: [required(condition), maker, measure('horsepower', 'Công suất', 'HP', 20), warranty],
    highlights: ['horsepower', 'condition'],
    title_example: 'Máy lạnh Daikin Inverter 1,5 HP',
    body_hint: 'Nêu năm mua, lần vệ sinh gần nhất và giá đã gồm công lắp chưa.',
  },
  {
    id: SUBCATEGORY.washer,
    fields: [
      required(condition),
      maker,
      choice('item_type', 'Kiểu máy', {
        'Cửa trên': 370301,
        'Cửa trước': 370302,
        'Máy sấy': 370303,
      }),
      measure('load', 'Khối lượng giặt', 'kg', 100),
      warranty,
    ],
    highlights: ['load', 'item_type', 'condition'],
    title_example: 'Máy giặt LG cửa trước 9 kg',
    body_hint: 'Nêu năm mua, đã sửa chưa và có hỗ trợ vận chuyển không.',
  },
  {
    id: SUBCATEGORY.kitchen,
    fields: [
      required(condition),
      choice('item_type', 'Loại đồ dùng', {
        'Nồi cơm, nồi chiên': 370401,
        'Lò vi sóng, lò nướng': 370402,
        'Bếp từ, bếp ga': 370403,
        'Nồi, chảo, bát đĩa': 370404,
        'Đồ bếp khác': 370405,
      }),
      warranty,
    ],
    highlights: ['condition', 'warranty'],
    title_example: 'Nồi chiên không dầu 5 lít, ít dùng',
    body_hint: 'Nêu hãng, dung tích hoặc công suất và thời gian đã dùng.',
  },
  {
    id: SUBCATEGORY.household,
    fields: [
      required(condition),
      choice('item_type', 'Loại đồ dùng', {
        Quạt: 370501,
        'Máy hút bụi': 370502,
        'Máy lọc nước, lọc không khí': 370503,
        'Đồ gia dụng khác': 370504,
      }),
      warranty,
    ],
    highlights: ['condition', 'warranty'],
    title_example: 'Quạt đứng có điều khiển từ xa',
    body_hint: 'Nêu hãng, công suất và thời gian đã dùng.',
  },
];
