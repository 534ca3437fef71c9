import type {
  Agency,
  AgencyRequest,
  AgentBrief,
  AgentMember,
  OwnAgency,
  ParentAgent,
  ReceivedInvite,
  SentInvite,
} from '../agent';

export const SAMPLE_AGENCY_ASKED: Agency = {
  id: 5,
  name: 'Nhà đất Hoàng Long',
  description: 'Môi giới nhà phố và căn hộ ở Quận 7, Nhà Bè từ năm 2016. Xem nhà miễn phí.',
  status: 'pending',
  reason: null,
  requested_at: '2026-01-05T02:30:00.000Z',
  accepted_at: null,
};

const SINCE = '2026-01-07T03:00:00.000Z';

export const SAMPLE_AGENT_MEMBER: AgentMember = {
  id: 6,
  name: 'Ngô Thùy Trang',
  label: 'Chi nhánh Quận 7',
  phone: '0900000006',
  spending_limit: 2_000_000,
  spent_this_month: 640_000,
  main_balance: 1_250_000,
  live_listings: 8,
  is_suspended: false,
  joined_at: '2026-01-09T04:00:00.000Z',
};

export const SAMPLE_AGENT_MEMBERS: AgentMember[] = [
  SAMPLE_AGENT_MEMBER,
  {
    id: 21,
    name: 'Tôn Nữ Hoàng Thị Phương Anh',
    label: 'Cộng tác viên cho thuê căn hộ khu Phú Mỹ Hưng và Nhà Bè',
    phone: '0912345021',
    spending_limit: null,
    spent_this_month: 12_480_000,
    main_balance: 35_000,
    live_listings: 24,
    is_suspended: false,
    joined_at: '2026-01-20T08:10:00.000Z',
  },
  {
    id: 22,
    name: 'Lý Văn Tài',
    label: '',
    phone: '0912345022',
    spending_limit: 500_000,
    spent_this_month: 0,
    main_balance: 0,
    live_listings: 0,
    is_suspended: true,
    joined_at: '2026-02-11T01:45:00.000Z',
  },
];

export const SAMPLE_AGENCY: OwnAgency = {
  ...SAMPLE_AGENCY_ASKED,
  status: 'active',
  accepted_at: SINCE,
  member_count: SAMPLE_AGENT_MEMBERS.length,
  pending_invites: 1,
};

export const SAMPLE_AGENT_BRIEF: AgentBrief = {
  user_id: SAMPLE_AGENCY.id,
  name: SAMPLE_AGENCY.name,
  description: SAMPLE_AGENCY.description,
  member_count: SAMPLE_AGENCY.member_count,
  since: SINCE,
};

const AGENT = {
  id: SAMPLE_AGENCY.id,
  name: SAMPLE_AGENCY.name,
  full_name: 'Bùi Hoàng Long',
  phone: '0900000005',
};

export const SAMPLE_PARENT_AGENT: ParentAgent = {
  ...AGENT,
  spending_limit: SAMPLE_AGENT_MEMBER.spending_limit,
  spent_this_month: SAMPLE_AGENT_MEMBER.spent_this_month,
  joined_at: SAMPLE_AGENT_MEMBER.joined_at,
};

const OPEN = { created_at: '2026-03-13T02:00:00.000Z', expires_at: '2026-03-20T02:00:00.000Z' };
const OLD = { created_at: '2026-02-10T02:00:00.000Z', expires_at: '2026-02-17T02:00:00.000Z' };

export const SAMPLE_RECEIVED_INVITE: ReceivedInvite = {
  ...OPEN,
  id: 4,
  status: 'pending',
  agent: AGENT,
};

export const SAMPLE_SENT_INVITE: SentInvite = {
  ...OPEN,
  id: 4,
  status: 'pending',
  phone: '0900000001',
  label: 'Anh An, Thủ Đức',
};

export const SAMPLE_SENT_INVITES: SentInvite[] = [
  SAMPLE_SENT_INVITE,
  { ...OLD, id: 3, status: 'accepted', phone: '0912345022', label: '' },
  { ...OLD, id: 2, status: 'rejected', phone: '0912345023', label: 'Chị Hạnh' },
  { ...OLD, id: 1, status: 'expired', phone: '0912345024', label: '' },
];

export const SAMPLE_AGENCY_REQUESTS: AgencyRequest[] = [
  {
    ...SAMPLE_AGENCY_ASKED,
    full_name: AGENT.full_name,
    phone: AGENT.phone,
    joined_at: '2024-05-14T03:00:00.000Z',
    live_listings: 9,
    member_count: 0,
  },
  {
    ...SAMPLE_AGENCY_ASKED,
    id: 31,
    name: 'Xe máy cũ Thành Đạt',
    description: '',
    full_name: 'Hồ Thành Đạt',
    phone: '0912345031',
    joined_at: '2025-12-30T03:00:00.000Z',
    live_listings: 0,
    member_count: 0,
  },
];
