import { AUDIO_VIDEO_BRANDS, CAMERA_BRANDS, COMPUTER_BRANDS } from '../brands/goods';
import { PHONE_BRANDS } from '../brands/phones';
import { SUBCATEGORY } from '../ids';
import { brandField, choice, count, measure, modelField, required } from './field';
import type { Form } from './form';
import { color, condition, warranty } from './shared';

const storage = choice('storage', 'Bộ nhớ', {
  '32 GB trở xuống': 1,
  '64 GB': 2,
  '128 GB': 3,
  '256 GB': 4,
  '512 GB': 5,
  '1 TB': 6,
  '2 TB trở lên': 7,
});
const memory = count('memory', 'Dung lượng RAM', { unit: 'GB', max: 1024 });
const screen = measure('screen_size', 'Màn hình', 'inch', 200);
const computerBrand = brandField('Hãng', COMPUTER_BRANDS);

export const ELECTRONICS_FORMS: Form[] = [
  {
    id: SUBCATEGORY.phone,
    fields: [
      required(condition),
      required(brandField('Hãng', PHONE_BRANDS)),
      modelField('Dòng máy'),
      storage,
      color,
      warranty,
    ],
    highlights: ['storage', 'condition', 'warranty'],
    title_example: 'iPhone 13 128 GB màu xanh, pin 88%',
    body_hint: 'Nêu tình trạng pin, màn hình, vỏ máy và phụ kiện đi kèm.',
  },
  {
    id: SUBCATEGORY.tablet,
    fields: [required(condition), computerBrand, storage, screen, warranty],
    highlights: ['storage', 'screen_size', 'condition'],
    title_example: 'iPad Air 5 64 GB bản Wi-Fi',
    body_hint: 'Nêu tình trạng pin, màn hình, có lắp SIM được không và phụ kiện đi kèm.',
  },
  {
    id: SUBCATEGORY.laptop,
    fields: [required(condition), computerBrand, memory, storage, screen, warranty],
    highlights: ['memory', 'storage', 'condition'],
    title_example: 'Dell Latitude 7420, Core i5, RAM 16 GB',
    body_hint: 'Nêu cấu hình, thời lượng pin và những chỗ trầy xước.',
  },
  {
    id: SUBCATEGORY.desktop,
    fields: [
      required(condition),
      choice('item_type', 'Loại máy', {
        'Nguyên bộ': 360401,
        'Thùng máy': 360402,
        'Màn hình': 360403,
        'Máy in': 360404,
      }),
      computerBrand,
      memory,
      storage,
      warranty,
    ],
    highlights: ['item_type', 'memory', 'condition'],
    title_example: 'Bộ máy văn phòng Core i5 kèm màn 24 inch',
    body_hint: 'Nêu cấu hình và thời hạn bảo hành của từng linh kiện.',
  },
  {
    id: SUBCATEGORY.camera,
    fields: [
      required(condition),
      choice('item_type', 'Loại thiết bị', {
        'Máy ảnh': 360501,
        'Máy quay': 360502,
        'Ống kính': 360503,
        'Phụ kiện máy ảnh': 360504,
      }),
      brandField('Hãng', CAMERA_BRANDS),
      warranty,
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Sony A6400 kèm ống kính 16-50',
    body_hint: 'Nêu số lần chụp, tình trạng cảm biến, ống kính và phụ kiện đi kèm.',
  },
  {
    id: SUBCATEGORY.television,
    fields: [
      required(condition),
      choice('item_type', 'Loại thiết bị', {
        Tivi: 360601,
        Loa: 360602,
        'Tai nghe': 360603,
        'Amply, dàn karaoke': 360604,
      }),
      brandField('Hãng', AUDIO_VIDEO_BRANDS),
      screen,
      warranty,
    ],
    highlights: ['item_type', 'screen_size', 'condition'],
    title_example: 'Tivi Samsung 55 inch 4K còn bảo hành',
    body_hint: 'Nêu mã máy, năm mua và phụ kiện đi kèm.',
  },
  {
    id: SUBCATEGORY.accessory,
    fields: [
      required(condition),
      choice('item_type', 'Loại phụ kiện', {
        'Bàn phím, chuột': 360701,
        'Sạc, cáp, pin': 360702,
        'Thiết bị mạng': 360703,
        'Linh kiện máy tính': 360704,
        'Phụ kiện khác': 360705,
      }),
      warranty,
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Bàn phím cơ không dây, đủ hộp',
    body_hint: 'Nêu mã sản phẩm và dùng được với những máy nào.',
  },
];
