import { CATEGORY } from '../../category/ids';
import { CAR_BRANDS } from '../brands/cars';
import { MOTORBIKE_BRANDS } from '../brands/motorbikes';
import { brandField, choice, count, modelField, required, year } from './field';
import type { Form } from './form';
import { color, condition } from './shared';

const model = required(modelField('Dòng xe'));
const mileage = count('mileage', 'Số km đã đi', { unit: 'km', min: 0, max: 2_000_000 });

export const VEHICLE_FORMS: Form[] = [
  {
    id: CATEGORY.car,
    fields: [
      required(brandField('Hãng xe', CAR_BRANDS)),
      model,
      required(year('vehicle_year', 'Năm sản xuất', 1950)),
      mileage,
      condition,
      choice('gearbox', 'Hộp số', { 'Tự động': 1, 'Số sàn': 2, 'Bán tự động': 3 }),
      choice('fuel', 'Nhiên liệu', { Xăng: 1, Dầu: 2, Điện: 3, Hybrid: 4 }),
      choice('body_type', 'Kiểu dáng', {
        Sedan: 1,
        'SUV, crossover': 2,
        Hatchback: 3,
        MPV: 4,
        'Bán tải': 5,
        'Van, minibus': 6,
        Coupe: 7,
        'Mui trần': 8,
      }),
      count('seats', 'Số chỗ ngồi', { unit: 'chỗ', min: 2, max: 50 }),
      color,
      choice('origin', 'Xuất xứ', { 'Lắp ráp trong nước': 1, 'Nhập khẩu': 2 }),
    ],
    highlights: ['vehicle_year', 'mileage', 'gearbox'],
    title_example: 'Toyota Vios 2019 số tự động, một đời chủ',
    body_hint: 'Nêu phiên bản, lịch sử bảo dưỡng, hạn đăng kiểm và các trang bị đã lắp thêm.',
  },
  {
    id: CATEGORY.motorbike,
    fields: [
      required(brandField('Hãng xe', MOTORBIKE_BRANDS)),
      model,
      required(year('vehicle_year', 'Năm đăng ký', 1950)),
      mileage,
      condition,
      choice('motorbike_type', 'Loại xe', {
        'Tay ga': 1,
        'Xe số': 2,
        'Tay côn, mô tô': 3,
        'Xe điện': 4,
      }),
      choice('engine_size', 'Dung tích', {
        'Dưới 50 cc': 1,
        '50 - 100 cc': 2,
        '100 - 175 cc': 3,
        'Trên 175 cc': 4,
      }),
      color,
    ],
    highlights: ['vehicle_year', 'mileage', 'motorbike_type'],
    title_example: 'Honda Vision 2021 chính chủ, máy zin',
    body_hint: 'Nêu tình trạng máy, dàn áo, giấy tờ, biển số và những gì đã thay.',
  },
];
