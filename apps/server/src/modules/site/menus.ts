import { CATEGORY, findCategory, leafOf, type MenuItem, PATH } from '@chophien/domain';
import { CATEGORY_TREE, SUBCATEGORY } from '@chophien/domain/catalog';
import { listCities } from '../place';

const CITY = { haNoi: 1, daNang: 48, binhDuong: 74, hoChiMinh: 79 } as const;

/** A link to a category's results. It is built from ids, so a wrong one stops the server's start. */
function results(label: string, categoryId: number, cityId?: number): MenuItem {
  const category = findCategory(CATEGORY_TREE, categoryId);
  const city = listCities().find(({ id }) => id === cityId);
  if (!category || (cityId && !city)) throw new Error(`The menu item "${label}" leads nowhere`);
  return { label, url: `/${leafOf(category).slug}${city ? `/${city.slug}` : ''}` };
}

const POST = { label: 'Đăng tin', url: PATH.post };
const FAVORITES = { label: 'Tin đã lưu', url: PATH.favorites };
const SEARCH = { label: 'Tất cả tin đăng', url: PATH.search };

const MAIN_AREAS = [
  results('Bất động sản', CATEGORY.property),
  results('Việc làm', CATEGORY.job),
  results('Ô tô', CATEGORY.car),
  results('Xe máy', CATEGORY.motorbike),
  results('Đồ điện tử', CATEGORY.electronics),
];

export const MENUS = {
  menu_top: MAIN_AREAS,
  menu_home: [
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
  ],
  menu_bottom: [{ label: 'Trang chủ', url: PATH.home }, SEARCH, POST],
  menu_personal: [FAVORITES, POST],
  // There is no bank-payment page yet.
  menu_mbpay: [],
};

export const FOOTER_INFO = MAIN_AREAS;
