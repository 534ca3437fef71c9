import { CATEGORY } from '../../category/ids';
import { choice, count, required } from './field';
import type { Form } from './form';

export const JOB_FORM: Form = {
  id: CATEGORY.jobDescription,
  fields: [
    required(
      choice('job_type', 'Ngành nghề', {
        'Bán hàng': 1,
        'Kinh doanh, tư vấn': 2,
        'Nhà hàng, khách sạn': 3,
        'Tài xế, giao hàng': 4,
        'Công nhân, lao động phổ thông': 5,
        'Bảo vệ': 6,
        'Tạp vụ, giúp việc': 7,
        'Kế toán, tài chính': 8,
        'Hành chính, nhân sự': 9,
        'Chăm sóc khách hàng': 10,
        'Marketing, thiết kế': 11,
        'Công nghệ thông tin': 12,
        'Kỹ thuật, cơ khí': 13,
        'Xây dựng': 14,
        'Kho vận': 15,
        'Giáo dục': 16,
        'Y tế, dược': 17,
        'Làm đẹp': 18,
        'Ngành nghề khác': 19,
      }),
    ),
    choice('contract_type', 'Hình thức làm việc', {
      'Toàn thời gian': 1,
      'Bán thời gian': 2,
      'Theo ca': 3,
      'Thời vụ': 4,
      'Thực tập': 5,
      'Làm từ xa': 6,
    }),
    choice('experience', 'Kinh nghiệm', {
      'Không cần kinh nghiệm': 1,
      'Dưới 1 năm': 2,
      '1 - 2 năm': 3,
      '3 - 5 năm': 4,
      'Trên 5 năm': 5,
    }),
    choice('education', 'Học vấn', {
      'Không yêu cầu': 1,
      'Trung học phổ thông': 2,
      'Trung cấp': 3,
      'Cao đẳng': 4,
      'Đại học': 5,
    }),
    count('vacancies', 'Số lượng tuyển', { unit: 'người', max: 10_000 }),
  ],
  highlights: ['contract_type', 'job_type'],
  pricing: 'salary',
  price_label: 'Mức lương',
  price_units: ['month'],
  photo_required: false,
  title_example: 'Tuyển 2 nhân viên bán hàng ca sáng',
  body_hint: 'Nêu công việc, giờ làm, yêu cầu và quyền lợi của người được tuyển.',
};
