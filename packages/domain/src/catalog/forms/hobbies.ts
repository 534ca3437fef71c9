import { SUBCATEGORY } from '../ids';
import { choice, count, required } from './field';
import type { Form } from './form';
import { color, condition } from './shared';

export const HOBBY_FORMS: Form[] = [
  {
    id: SUBCATEGORY.pet,
    fields: [
      required(
        choice('item_type', 'Loài', {
          Chó: 251101,
          Mèo: 251102,
          Chim: 251103,
          'Cá cảnh': 251104,
          Gà: 251105,
          'Thú cưng khác': 251106,
        }),
      ),
      count('age_months', 'Tuổi', { unit: 'tháng tuổi', max: 600 }),
      choice('vaccination', 'Tiêm phòng', { 'Đã tiêm phòng': 1, 'Chưa tiêm phòng': 2 }),
    ],
    highlights: ['age_months', 'vaccination'],
    title_example: 'Mèo Anh lông ngắn 3 tháng, đã tiêm phòng',
    body_hint: 'Nêu giống, giới tính, sức khỏe và thức ăn đang dùng.',
  },
  {
    id: SUBCATEGORY.plant,
    fields: [
      choice('item_type', 'Loại cây', {
        'Cây trong nhà': 251201,
        Bonsai: 251202,
        'Cây hoa': 251203,
        'Xương rồng, sen đá': 251204,
        'Cây khác': 251205,
      }),
      count('height', 'Chiều cao', { unit: 'cm', max: 3000 }),
    ],
    highlights: ['item_type', 'height'],
    title_example: 'Cây kim tiền cao 80 cm kèm chậu',
    body_hint: 'Nêu tuổi cây, cách chăm và giá đã gồm chậu chưa.',
  },
  {
    id: SUBCATEGORY.instrument,
    fields: [
      required(condition),
      choice('item_type', 'Loại nhạc cụ', {
        'Guitar, ukulele': 251301,
        'Piano, organ': 251302,
        Violin: 251303,
        Trống: 251304,
        'Kèn, sáo': 251305,
        'Nhạc cụ khác': 251306,
      }),
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Guitar acoustic cho người mới tập',
    body_hint: 'Nêu hãng, mã đàn và phụ kiện đi kèm.',
  },
  {
    id: SUBCATEGORY.book,
    fields: [
      required(condition),
      choice('item_type', 'Thể loại', {
        'Văn học': 251401,
        'Truyện tranh': 251402,
        'Sách học, ngoại ngữ': 251403,
        'Kinh tế, kỹ năng': 251404,
        'Thể loại khác': 251405,
      }),
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Bộ truyện tranh 45 tập, giữ kỹ',
    body_hint: 'Nêu tên sách, năm in và có ghi chép bên trong không.',
  },
  {
    id: SUBCATEGORY.sport,
    fields: [
      required(condition),
      choice('item_type', 'Môn thể thao', {
        'Cầu lông, quần vợt': 251501,
        'Bóng đá': 251502,
        'Bóng bàn': 251503,
        'Cắm trại, câu cá': 251504,
        'Thể hình, yoga': 251505,
        'Môn khác': 251506,
      }),
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Vợt cầu lông 4U kèm bao',
    body_hint: 'Nêu hãng, thông số và thời gian đã dùng.',
  },
  {
    id: SUBCATEGORY.bicycle,
    fields: [
      required(condition),
      choice('item_type', 'Loại xe', {
        'Xe đường phố': 251601,
        'Xe địa hình': 251602,
        'Xe đua': 251603,
        'Xe trẻ em': 251604,
        'Xe đạp điện': 251605,
      }),
      color,
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Xe đạp địa hình khung nhôm, bánh 27,5',
    body_hint: 'Nêu cỡ khung, bộ chuyển số và phụ kiện đi kèm.',
  },
  {
    id: SUBCATEGORY.collectible,
    fields: [
      required(condition),
      choice('item_type', 'Loại sản phẩm', {
        'Đồ xưa': 251701,
        'Mô hình': 251702,
        'Máy chơi game': 251703,
        'Cờ, trò chơi': 251704,
        'Đồ sưu tầm khác': 251705,
      }),
    ],
    highlights: ['item_type', 'condition'],
    title_example: 'Bộ ấm trà gốm xưa, còn nguyên vẹn',
    body_hint: 'Nêu nguồn gốc, niên đại và những chỗ sứt mẻ nếu có.',
  },
];
