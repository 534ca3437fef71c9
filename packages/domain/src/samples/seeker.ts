import type { OwnApplication } from '../seeker/application';
import type { OwnSeekerProfile, SeekerProfile } from '../seeker/profile';
import { DAY_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';

const daysAgo = (days: number) => new Date(SAMPLE_NOW - days * DAY_MS).toISOString();

export const SAMPLE_SEEKER_PROFILE: SeekerProfile = {
  full_name: 'Lê Thị Ngọc',
  phone: '0912345678',
  birth_year: 1998,
  title: 'Nhân viên bán hàng',
  job_types: [1, 10],
  contract_type: 1,
  city_id: 79,
  location: 'TP. Hồ Chí Minh',
  salary: 9_000_000,
  readiness: 1,
  experience: 4,
  education: 4,
  work_history:
    '2022 - 2025: Bán hàng tại cửa hàng điện máy, phụ trách quầy gia dụng.\n2020 - 2022: Thu ngân siêu thị.',
  description: 'Tôi quen tư vấn khách tại quầy, dùng được phần mềm bán hàng và có thể làm xoay ca.',
};

export const SAMPLE_OWN_SEEKER_PROFILE: OwnSeekerProfile = {
  ...SAMPLE_SEEKER_PROFILE,
  is_findable: false,
  updated_at: daysAgo(12),
};

const job = (id: number, title: string, location: string) => ({
  id,
  title,
  location,
  url: `/tin/${id}`,
  is_open: true,
});

export const SAMPLE_OWN_APPLICATION: OwnApplication = {
  id: 4,
  job: job(904, 'Tuyển 2 nhân viên bán hàng ca sáng', 'Quận 7, TP. Hồ Chí Minh'),
  profile: SAMPLE_SEEKER_PROFILE,
  note: 'Em ở gần cửa hàng, có thể đến phỏng vấn vào buổi sáng.',
  status: 'submitted',
  read_at: null,
  created_at: daysAgo(0.1),
};

export const SAMPLE_OWN_APPLICATIONS: OwnApplication[] = [
  SAMPLE_OWN_APPLICATION,
  {
    ...SAMPLE_OWN_APPLICATION,
    id: 3,
    job: job(
      903,
      'Nhân viên chăm sóc khách hàng, giờ hành chính, nghỉ thứ Bảy và Chủ nhật',
      'Quận 1, TP. Hồ Chí Minh',
    ),
    status: 'interview',
    read_at: daysAgo(2),
    created_at: daysAgo(3),
  },
  {
    ...SAMPLE_OWN_APPLICATION,
    id: 2,
    job: { ...job(902, 'Tư vấn viên cửa hàng mỹ phẩm', 'Gò Vấp, TP. Hồ Chí Minh'), is_open: false },
    status: 'accepted',
    read_at: daysAgo(8),
    created_at: daysAgo(9),
  },
  {
    ...SAMPLE_OWN_APPLICATION,
    id: 1,
    job: { ...job(901, 'Thu ngân nhà sách', 'Quận 3, TP. Hồ Chí Minh'), url: null, is_open: false },
    status: 'rejected',
    read_at: daysAgo(11),
    created_at: daysAgo(12),
  },
];
