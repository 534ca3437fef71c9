import { SUBCATEGORY } from '../ids';
import { choice, count } from './field';
import type { Form } from './form';

const terms = [
  choice('price_basis', 'Cách tính giá', {
    'Trọn gói': 1,
    'Theo giờ': 2,
    'Theo buổi': 3,
    'Theo ngày': 4,
    'Theo chuyến': 5,
  }),
  count('years_in_trade', 'Số năm kinh nghiệm', { unit: 'năm', min: 0, max: 70 }),
];

const SERVICE_TERMS = { price_label: 'Giá dịch vụ', photo_required: false };

export const SERVICE_FORMS: Form[] = [
  {
    id: SUBCATEGORY.repair,
    ...SERVICE_TERMS,
    fields: [
      choice('item_type', 'Loại dịch vụ', {
        'Điện, nước': 390101,
        'Điện lạnh': 390102,
        'Điện thoại, máy tính': 390103,
        'Sơn, sửa nhà': 390104,
        'Khóa, cửa': 390105,
        'Sửa chữa khác': 390106,
      }),
      ...terms,
    ],
    highlights: ['item_type', 'price_basis'],
    title_example: 'Sửa máy lạnh tại nhà, có bảo hành',
    body_hint: 'Nêu việc nhận làm, khu vực phục vụ và thời gian bảo hành.',
  },
  {
    id: SUBCATEGORY.moving,
    ...SERVICE_TERMS,
    fields: [
      choice('item_type', 'Loại dịch vụ', {
        'Chuyển nhà, văn phòng': 390201,
        'Chở hàng': 390202,
        'Bốc xếp': 390203,
        'Vận tải khác': 390204,
      }),
      ...terms,
    ],
    highlights: ['item_type', 'price_basis'],
    title_example: 'Chuyển nhà trọn gói, có xe tải 1 tấn',
    body_hint: 'Nêu loại xe, tuyến đường và những việc đã tính trong giá.',
  },
  {
    id: SUBCATEGORY.cleaning,
    ...SERVICE_TERMS,
    fields: [
      choice('item_type', 'Loại dịch vụ', {
        'Dọn nhà': 390301,
        'Giặt sofa, nệm': 390302,
        'Chăm trẻ, người già': 390303,
        'Giúp việc khác': 390304,
      }),
      ...terms,
    ],
    highlights: ['item_type', 'price_basis'],
    title_example: 'Dọn nhà theo giờ, tự mang dụng cụ',
    body_hint: 'Nêu việc nhận làm, giờ làm và khu vực phục vụ.',
  },
  {
    id: SUBCATEGORY.tutoring,
    ...SERVICE_TERMS,
    fields: [
      choice('item_type', 'Môn học', {
        'Văn hóa phổ thông': 390401,
        'Ngoại ngữ': 390402,
        'Năng khiếu': 390403,
        'Tin học': 390404,
        'Môn khác': 390405,
      }),
      ...terms,
    ],
    highlights: ['item_type', 'price_basis'],
    title_example: 'Gia sư toán lớp 6 đến lớp 9 tại nhà',
    body_hint: 'Nêu trình độ người dạy, lịch học và thời lượng mỗi buổi.',
  },
  {
    id: SUBCATEGORY.travel,
    ...SERVICE_TERMS,
    fields: [
      choice('item_type', 'Loại dịch vụ', {
        'Thuê ô tô': 390501,
        'Thuê xe máy': 390502,
        'Tour, vé': 390503,
        'Du lịch khác': 390504,
      }),
      ...terms,
    ],
    highlights: ['item_type', 'price_basis'],
    title_example: 'Cho thuê xe 7 chỗ có tài xế',
    body_hint: 'Nêu loại xe hoặc lịch trình, tiền cọc và những gì đã tính trong giá.',
  },
  {
    id: SUBCATEGORY.events,
    ...SERVICE_TERMS,
    fields: [
      choice('item_type', 'Loại dịch vụ', {
        'Chụp ảnh, quay phim': 390601,
        'Trang trí': 390602,
        'Nấu tiệc': 390603,
        'Âm thanh, ánh sáng': 390604,
        'Sự kiện khác': 390605,
      }),
      ...terms,
    ],
    highlights: ['item_type', 'price_basis'],
    title_example: 'Trang trí gia tiên trọn gói',
    body_hint: 'Nêu những gì có trong gói và cần đặt trước bao lâu.',
  },
];
