import { expect, test } from 'vitest';
import * as catalog from '../catalog';
import { CATEGORY } from '../category/ids';
import { createChoiceNamer } from '../filter/config';
import { SAMPLE_CITIES } from '../samples/places/units';
import { resultsTitle } from './describe';
import { resultsTrail } from './trail';

const directory = { categories: catalog.CATEGORY_TREE, cities: SAMPLE_CITIES };

test.each([
  [{}, 'Tất cả tin đăng'],
  [{ sort: 'newest', price_min: 0 }, 'Tất cả tin đăng'],
  [{ category_id: 999_999, city_id: 999 }, 'Tất cả tin đăng'],
  [{ city_id: 1 }, 'Tin đăng tại Hà Nội'],
  [{ new_province_id: 1 }, 'Tin đăng tại Hà Nội'],
  [{ district_id: 778 }, 'Tin đăng tại Quận 7, TP. Hồ Chí Minh'],
  [{ city_id: 1, new_ward_id: 4 }, 'Tin đăng tại phường/xã đã chọn, Hà Nội'],
  [
    { category_id: CATEGORY.motorbike, city_id: 1, price_max: 30e6 },
    'Xe máy tại Hà Nội, giá dưới 30 triệu',
  ],
  [{ category_id: CATEGORY.job, price_min: 10e6 }, 'Việc làm, lương trên 10 triệu'],
  [{ q: 'Vios', category_id: CATEGORY.car }, 'Kết quả cho “Vios” trong Ô tô'],
])('the title of %o is "%s"', (filters, title) => {
  expect(resultsTitle(filters, directory)).toBe(title);
});

test('the title takes corrected words and the names of places from the answer', () => {
  const filters = { q: 'huyndai', new_province_id: 79, new_ward_id: 26_740 };
  const understood = {
    corrected_q: 'hyundai',
    ward_name: 'Phường Sài Gòn',
    new_province_name: 'TP. Hồ Chí Minh (mới)',
  };
  expect(resultsTitle(filters, directory, understood)).toBe(
    'Kết quả cho “hyundai” tại Phường Sài Gòn, TP. Hồ Chí Minh (mới)',
  );
});

test('the trail narrows step by step, without keywords or prices', () => {
  const filters = {
    q: 'hẻm',
    category_id: CATEGORY.propertySale,
    city_id: 79,
    district_id: 778,
    price_max: 5e9,
  };
  expect(resultsTrail(filters, directory).map(({ url }) => url)).toEqual([
    '/',
    '/bat-dong-san',
    '/mua-ban-nha-dat',
    '/mua-ban-nha-dat/ho-chi-minh',
    '/mua-ban-nha-dat/ho-chi-minh/quan-7',
  ]);
});

test.each([
  [{ category_id: CATEGORY.propertyRent, property_type: 2815 }, 'Cho thuê phòng trọ'],
  [{ category_id: CATEGORY.job, job_type: 1, city_id: 1 }, 'Việc làm bán hàng tại Hà Nội'],
  [{ category_id: CATEGORY.car, price_min: 8e8, price_max: 5e8 }, 'Ô tô, giá 500 - 800 triệu'],
])('with its choices named, the title of %o is "%s"', (filters, title) => {
  const names = createChoiceNamer(catalog)(filters);
  expect(resultsTitle(filters, directory, {}, names)).toBe(title);
});
