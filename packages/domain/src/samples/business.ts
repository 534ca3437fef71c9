import { organizationUrl } from '../business/address';
import { BUSINESS_TYPE, ORGANIZATION_STATUS } from '../business/constants';
import type { OrganizationPage } from '../business/organization';
import type { Business, BusinessTeam, MyBusiness, ReviewedBusiness } from '../business/schemas';

const IDENTITY = {
  business_type: BUSINESS_TYPE.company,
  name: 'Công ty TNHH Thực phẩm Sen Vàng',
  tax_code: '9900000016',
};

export const SAMPLE_BUSINESS: Business = {
  id: 7,
  ...IDENTITY,
  address: '25 Nguyễn Thị Thập, Phường Tân Hưng, TP. Hồ Chí Minh',
  website: 'https://senvang.example',
  description:
    'Sen Vàng làm và phân phối thực phẩm sấy từ năm 2012, với hai nhà máy và 180 nhân viên.\n\nChúng tôi đóng đủ bảo hiểm, có cơm trưa và xe đưa đón.',
  logo_id: null,
  logo_url: null,
  status: ORGANIZATION_STATUS.approved,
  reason: null,
  verified: IDENTITY,
  submitted_at: '2026-02-10T02:30:00.000Z',
};

export const SAMPLE_ORGANIZATION: OrganizationPage['organization'] = {
  id: SAMPLE_BUSINESS.id,
  name: IDENTITY.name,
  tax_code: IDENTITY.tax_code,
  address: SAMPLE_BUSINESS.address,
  website: SAMPLE_BUSINESS.website,
  description: SAMPLE_BUSINESS.description,
  logo_url: null,
  url: organizationUrl(SAMPLE_BUSINESS),
};

export const SAMPLE_MY_BUSINESS: MyBusiness = {
  own: SAMPLE_BUSINESS,
  joined: null,
  employer: {
    id: SAMPLE_BUSINESS.id,
    name: IDENTITY.name,
    logo_url: null,
    url: SAMPLE_ORGANIZATION.url,
  },
};

export const SAMPLE_REGISTER_KEY = {
  id: 3,
  register_key: '7KQ2-M9XD-4TNB-H6WR',
  ending: 'H6WR',
  expires_at: '2026-03-12T03:00:00.000Z',
};

export const SAMPLE_BUSINESS_TEAM: BusinessTeam = {
  colleagues: ['Đặng Quốc Bảo', 'Hồ Thị Kim Oanh', 'Tôn Nữ Nguyễn Hoàng Phương Uyên'].map(
    (name, index) => ({
      id: 40 + index,
      name,
      avatar_url: null,
      is_owner: index === 0,
      joined_at: `2026-02-1${index}T02:30:00.000Z`,
    }),
  ),
  open_keys: [{ id: 2, ending: '3FZP', expires_at: '2026-03-10T08:15:00.000Z' }],
};

export const SAMPLE_REVIEWED_BUSINESS: ReviewedBusiness = {
  ...SAMPLE_BUSINESS,
  name: 'Công ty Cổ phần Thực phẩm và Đồ uống Sen Vàng',
  status: ORGANIZATION_STATUS.waiting,
  version: 4,
  owner: { id: 40, name: 'Đặng Quốc Bảo', phone: '0900000004' },
  code_holder: null,
};

export const SAMPLE_REVIEWED_BUSINESSES: ReviewedBusiness[] = [
  SAMPLE_REVIEWED_BUSINESS,
  {
    ...SAMPLE_REVIEWED_BUSINESS,
    id: 8,
    business_type: BUSINESS_TYPE.individual,
    name: 'Tiệm bánh Cô Ba',
    tax_code: '000190000001',
    verified: null,
    owner: { id: 44, name: 'Lâm Thị Ba', phone: '0900000044' },
  },
];
