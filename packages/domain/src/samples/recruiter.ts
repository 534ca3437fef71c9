import type {
  ApplicationChoices,
  Candidate,
  CandidatePurchase,
  ReceivedApplication,
} from '../recruiter/schemas';
import { maskSeekerProfile } from '../seeker/mask';
import type { SeekerProfile } from '../seeker/profile';
import { DAY_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';
import { SAMPLE_SEEKER_PROFILE } from './seeker';

const daysAgo = (days: number) => new Date(SAMPLE_NOW - days * DAY_MS).toISOString();

const DRIVER: SeekerProfile = {
  ...SAMPLE_SEEKER_PROFILE,
  full_name: 'Phạm Quốc Bảo',
  phone: '0938111222',
  birth_year: 1991,
  title: 'Tài xế giao hàng',
  job_types: [4, 15],
  salary: null,
  readiness: 2,
  experience: 5,
  work_history: '2017 - 2025: Lái xe tải 2,5 tấn giao hàng nội thành.',
  description: 'Tôi tên Bảo, có bằng C, thuộc đường các quận. Anh chị gọi 0938 111 222.',
};

const ADVISER: SeekerProfile = {
  ...SAMPLE_SEEKER_PROFILE,
  full_name: 'Công Tằng Tôn Nữ Hoàng Phương Uyên',
  phone: '0977333444',
  birth_year: 2003,
  title: 'Nhân viên tư vấn và chăm sóc khách hàng qua điện thoại, làm được ca tối',
  experience: 1,
  work_history: '',
  description: '',
};

const SALES = { id: 904, title: 'Tuyển 2 nhân viên bán hàng ca sáng', url: '/tin/904' };
const DELIVERY = { id: 905, title: 'Tài xế giao hàng điện máy Quận 7', url: null };
const OWNER = { id: 1, name: 'Võ Minh Thư' };
const COLLEAGUE = { id: 2, name: 'Đặng Văn Hải' };

export const SAMPLE_RECEIVED_APPLICATION: ReceivedApplication = {
  id: 4,
  job: SALES,
  recruiter: OWNER,
  profile: SAMPLE_SEEKER_PROFILE,
  note: 'Em ở gần cửa hàng, có thể đến phỏng vấn vào buổi sáng.',
  status: 'submitted',
  read_at: null,
  created_at: daysAgo(0.1),
};

const READ = { ...SAMPLE_RECEIVED_APPLICATION, read_at: daysAgo(1), created_at: daysAgo(3) };

export const SAMPLE_RECEIVED_APPLICATIONS: ReceivedApplication[] = [
  SAMPLE_RECEIVED_APPLICATION,
  { ...READ, id: 3, profile: ADVISER, status: 'interview' },
  { ...READ, id: 2, profile: DRIVER, job: DELIVERY, recruiter: COLLEAGUE, status: 'accepted' },
];

export const SAMPLE_APPLICATION_CHOICES: ApplicationChoices = {
  jobs: [
    { id: SALES.id, name: SALES.title, total: 2, unread: 1 },
    { id: DELIVERY.id, name: DELIVERY.title, total: 1, unread: 0 },
  ],
  recruiters: [
    { ...OWNER, total: 2, unread: 1 },
    { ...COLLEAGUE, total: 1, unread: 0 },
  ],
  statuses: [
    { status: 'submitted', total: 1 },
    { status: 'interview', total: 1 },
    { status: 'accepted', total: 1 },
  ],
  total: 3,
  unread: 1,
};

export function sampleCandidate(is_bought = false, profile = DRIVER, id = 1): Candidate {
  return {
    id,
    profile: is_bought ? profile : maskSeekerProfile(profile),
    is_bought,
    application_id: null,
    updated_at: daysAgo(id),
  };
}

export const sampleCandidates = (): Candidate[] => [
  sampleCandidate(),
  sampleCandidate(true, SAMPLE_SEEKER_PROFILE, 2),
  { ...sampleCandidate(false, ADVISER, 3), application_id: 3 },
];

export const sampleCandidatePurchases = (): CandidatePurchase[] => [
  {
    id: 2,
    candidate: sampleCandidate(true),
    buyer_name: COLLEAGUE.name,
    invoice_id: null,
    bought_at: daysAgo(2),
  },
  { id: 1, candidate: null, buyer_name: OWNER.name, invoice_id: 1, bought_at: daysAgo(20) },
];
