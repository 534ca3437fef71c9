import {
  articleUrl,
  CATEGORY,
  findCategory,
  leafOf,
  type MenuItem,
  PATH,
  POLICY,
  telUrl,
} from '@chophien/domain';
import { CATEGORY_TREE, SUBCATEGORY } from '@chophien/domain/catalog';
import type { Settings } from '../../platform/settings';
import { listCities } from '../place';

const CITY = { haNoi: 1, daNang: 48, binhDuong: 74, hoChiMinh: 79 } as const;

/** A link to a category's results. It is built from ids, so a wrong one stops the server's start. */
function results(label: string, categoryId: number, cityId?: number): MenuItem {
  const category = findCategory(CATEGORY_TREE, categoryId);
  const city = listCities().find(({ id }) => id === cityId);
  if (!category || (cityId && !city)) throw new Error(`The menu item "${label}" leads nowhere`);
  return { label, url: `/${leafOf(category).slug}${city ? `/${city.slug}` : ''}` };
}

function siblingLinks({ siblings }: Settings): MenuItem[] {
  return [
    { label: 'Nhà đất', url: siblings.property },
    { label: 'Việc làm', url: siblings.jobs },
  ];
}

const MAIN_CATEGORIES = [
  results('Ô tô', CATEGORY.car),
  results('Xe máy', CATEGORY.motorbike),
  results('Đồ điện tử', CATEGORY.electronics),
];

const POPULAR = [
  results('Mua bán nhà đất Hà Nội', CATEGORY.propertySale, CITY.haNoi),
  results('Mua bán nhà đất TP. Hồ Chí Minh', CATEGORY.propertySale, CITY.hoChiMinh),
  results('Cho thuê nhà đất Đà Nẵng', CATEGORY.propertyRent, CITY.daNang),
  results('Việc làm TP. Hồ Chí Minh', CATEGORY.job, CITY.hoChiMinh),
  results('Việc làm Bình Dương', CATEGORY.job, CITY.binhDuong),
  results('Ô tô Hà Nội', CATEGORY.car, CITY.haNoi),
  results('Xe máy TP. Hồ Chí Minh', CATEGORY.motorbike, CITY.hoChiMinh),
  results('Điện thoại', SUBCATEGORY.phone),
  results('Laptop', SUBCATEGORY.laptop),
  results('Thú cưng', SUBCATEGORY.pet),
];

export function menusFor(settings: Settings) {
  return {
    menu_top: [...siblingLinks(settings), ...MAIN_CATEGORIES],
    menu_home: POPULAR,
    menu_bottom: [
      { label: 'Quy chế hoạt động', url: articleUrl(POLICY.rules) },
      { label: 'Điều khoản sử dụng', url: articleUrl(POLICY.terms) },
      { label: 'Chính sách bảo mật', url: articleUrl(POLICY.privacy) },
    ],
    menu_personal: [
      { label: 'Tin đã lưu', url: PATH.favorites },
      { label: 'Tìm kiếm đã lưu', url: PATH.savedSearches },
      { label: 'Tin nhắn', url: PATH.inbox },
      { label: 'Thông báo', url: PATH.notifications },
      { label: 'Hồ sơ', url: PATH.profile },
      { label: 'Đăng tin', url: PATH.post },
    ],
    menu_mbpay: [
      { label: 'Nạp tiền', url: PATH.deposit },
      { label: 'Lịch sử giao dịch', url: PATH.transactions },
      { label: 'Hóa đơn', url: PATH.invoices },
      { label: 'Quản lý tin', url: PATH.myListings },
    ],
  };
}

export function footerMenusFor(settings: Settings) {
  const { supportPhone, helpEmail } = settings;
  return {
    info: [
      ...siblingLinks(settings),
      { label: 'Quy định và tin tức', url: PATH.policy },
      { label: 'Văn phòng', url: PATH.offices },
    ],
    help: [
      { label: 'Liên hệ và góp ý', url: PATH.contact },
      { label: 'Mua bán an toàn', url: articleUrl(POLICY.safety) },
      { label: 'Quy định đăng tin', url: articleUrl(POLICY.posting) },
      { label: 'Giải quyết tranh chấp', url: articleUrl(POLICY.disputes) },
      { label: `Tổng đài ${supportPhone}`, url: telUrl(supportPhone) },
      { label: helpEmail, url: `mailto:${helpEmail}` },
    ],
  };
}
