import { CATEGORY_TREE } from '../catalog';
import { CATEGORY } from '../category/ids';
import { articleUrl, POLICY } from '../content/links';
import { FREE_QUOTA } from '../listing/lifecycle';
import { SERVICE } from '../listing/service';
import type { PostingStart } from '../posting/config';
import { PATH } from '../site/constants';
import type { FooterContent, Home, SiteConfig } from '../site/schemas';
import { sampleListings } from './listings';
import { SAMPLE_SELF } from './people';
import { cycle } from './random';

const SUPPORT_PHONE = '1900 0000';
const HELP_EMAIL = 'hotro@chophien.example';

const PROPERTY = { label: 'Bất động sản', url: '/bat-dong-san' };
const JOBS = { label: 'Việc làm', url: '/viec-lam/viec-tim-nguoi' };
const CARS = { label: 'Ô tô', url: '/o-to' };
const MOTORBIKES = { label: 'Xe máy', url: '/xe-may' };
const POST = { label: 'Đăng tin', url: PATH.post };
const FAVORITES = { label: 'Tin đã lưu', url: PATH.favorites };

export const SAMPLE_SITE_CONFIG: SiteConfig = {
  site_name: 'Chợ Phiên',
  support_phone: SUPPORT_PHONE,
  help_email: HELP_EMAIL,
  menu_top: [PROPERTY, JOBS, CARS, MOTORBIKES],
  menu_home: [
    { label: 'Mua bán nhà đất', url: '/mua-ban-nha-dat' },
    { label: 'Cho thuê nhà đất', url: '/cho-thue-nha-dat' },
    { label: 'Xe máy cũ', url: MOTORBIKES.url },
    { label: 'Điện thoại', url: '/dien-thoai' },
    { label: 'Thú cưng', url: '/thu-cung' },
  ],
  menu_bottom: [
    { label: 'Quy chế hoạt động', url: articleUrl(POLICY.rules) },
    { label: 'Điều khoản sử dụng', url: articleUrl(POLICY.terms) },
    { label: 'Chính sách bảo mật', url: articleUrl(POLICY.privacy) },
  ],
  menu_personal: [
    FAVORITES,
    { label: 'Tìm kiếm đã lưu', url: PATH.savedSearches },
    { label: 'Tin nhắn', url: PATH.inbox },
    { label: 'Thông báo', url: PATH.notifications },
    { label: 'Hồ sơ', url: PATH.profile },
    POST,
  ],
  menu_mbpay: [
    { label: 'Nạp tiền', url: PATH.deposit },
    { label: 'Lịch sử giao dịch', url: PATH.transactions },
    { label: 'Hóa đơn', url: PATH.invoices },
    { label: 'Quản lý tin', url: PATH.myListings },
  ],
  siblings: { property: '/nha-dat', jobs: '/viec-lam/viec-tim-nguoi' },
  features: { survey: false, demo: false },
};

export const SAMPLE_FOOTER: FooterContent = {
  about_us:
    'Chợ Phiên là nơi mua bán nhà đất, xe cộ, đồ dùng và tìm việc làm trên khắp Việt Nam. Đăng tin miễn phí, liên hệ trực tiếp với người bán.',
  info: [
    { label: 'Nhà đất', url: PATH.propertyHome },
    JOBS,
    { label: 'Quy định và tin tức', url: PATH.policy },
    { label: 'Văn phòng', url: PATH.offices },
  ],
  help: [
    { label: 'Liên hệ và góp ý', url: PATH.contact },
    { label: 'Mua bán an toàn', url: articleUrl(POLICY.safety) },
    { label: 'Quy định đăng tin', url: articleUrl(POLICY.posting) },
    { label: 'Giải quyết tranh chấp', url: articleUrl(POLICY.disputes) },
    { label: `Tổng đài ${SUPPORT_PHONE}`, url: `tel:${SUPPORT_PHONE.replace(' ', '')}` },
    { label: HELP_EMAIL, url: `mailto:${HELP_EMAIL}` },
  ],
};

const LIVE_TOTALS = [12_480, 3215, 5106, 6342, 918, 4871, 2034, 1467, 2759, 1880];

export function sampleHome(): Home {
  return {
    categories: CATEGORY_TREE.map(({ id, name }, index) => ({
      id,
      name,
      total: cycle(LIVE_TOTALS, index),
    })),
    featured: sampleListings({ count: 10, seed: 2 }).map((listing) => ({
      ...listing,
      services: listing.services | SERVICE.featured,
    })),
    latest: sampleListings({ count: 10, seed: 3 }),
  };
}

export function samplePostingStart(): PostingStart {
  return {
    categories: CATEGORY_TREE,
    quotas: CATEGORY_TREE.map(({ id }) => ({
      category_id: id,
      limit: FREE_QUOTA,
      used: id === CATEGORY.property ? 2 : 0,
    })),
    contact: { contact_name: SAMPLE_SELF.full_name, phone: SAMPLE_SELF.phone },
  };
}
