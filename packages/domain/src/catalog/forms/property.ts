import { APARTMENT_TYPE, CATEGORY } from '../../category/ids';
import { choice, count, measure, required } from './field';
import type { Form } from './form';

const SALE_TYPES = {
  'Căn hộ, chung cư': APARTMENT_TYPE.sale,
  'Nhà ở': 2537,
  'Biệt thự': 2538,
  Đất: 2539,
  'Văn phòng, mặt bằng': 2540,
  'Kho, xưởng': 2541,
};

const RENT_TYPES = {
  'Căn hộ, chung cư': APARTMENT_TYPE.rent,
  'Nhà ở': 2813,
  'Biệt thự': 2814,
  'Phòng trọ': 2815,
  'Văn phòng, mặt bằng': 2816,
  'Kho, xưởng': 2817,
  Đất: 2818,
};

const building = [
  required(measure('area', 'Diện tích', 'm²', 10_000_000)),
  count('rooms', 'Số phòng ngủ', { max: 200 }),
  count('toilets', 'Số phòng vệ sinh', { max: 200 }),
  count('floors', 'Số tầng', { max: 100 }),
  choice('property_subtype', 'Vị trí', {
    'Mặt tiền, mặt phố': 1,
    'Hẻm, ngõ ô tô': 2,
    'Hẻm, ngõ xe máy': 3,
    'Trong khu đô thị': 4,
  }),
];

const furnishing = choice('furnishing', 'Nội thất', {
  'Cao cấp': 1,
  'Đầy đủ': 2,
  'Cơ bản': 3,
  'Nhà trống': 4,
});

const highlights = ['area', 'rooms', 'floors'];

export const PROPERTY_FORMS: Form[] = [
  {
    id: CATEGORY.propertySale,
    fields: [
      required(choice('property_type', 'Loại bất động sản', SALE_TYPES)),
      ...building,
      measure('width', 'Chiều ngang', 'm', 10_000),
      measure('length', 'Chiều dài', 'm', 10_000),
      choice('legal_status', 'Pháp lý', {
        'Đã có sổ': 1,
        'Đang chờ sổ': 2,
        'Hợp đồng mua bán': 3,
        'Sổ chung, vi bằng': 4,
        'Giấy tờ viết tay': 5,
      }),
      choice('direction', 'Hướng', {
        Đông: 1,
        Tây: 2,
        Nam: 3,
        Bắc: 4,
        'Đông Bắc': 5,
        'Đông Nam': 6,
        'Tây Bắc': 7,
        'Tây Nam': 8,
      }),
      furnishing,
    ],
    highlights,
    price_units: ['total', 'm2'],
    title_example: 'Nhà 3 tầng hẻm xe hơi, 52 m², sổ hồng riêng',
    body_hint: 'Nêu kết cấu, đường trước nhà, tiện ích xung quanh và tình trạng giấy tờ.',
  },
  {
    id: CATEGORY.propertyRent,
    fields: [
      required(choice('property_type', 'Loại bất động sản', RENT_TYPES)),
      ...building,
      furnishing,
      count('deposit_months', 'Tiền cọc', { unit: 'tháng', min: 0, max: 24 }),
    ],
    highlights,
    price_label: 'Giá thuê',
    price_units: ['month', 'm2'],
    title_example: 'Cho thuê căn hộ 2 phòng ngủ, đủ nội thất',
    body_hint: 'Nêu nội thất, giá điện nước, chỗ để xe, thời hạn thuê và ngày có thể dọn vào.',
  },
];
