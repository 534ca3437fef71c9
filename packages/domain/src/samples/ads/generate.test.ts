import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATEGORY_TREE, checkModel, describeAttributes, postingConfigFor } from '../../catalog';
import { CATEGORY } from '../../category/ids';
import { checkPosting, postingInputSchema } from '../../posting';
import { PAINT } from '../pictures/colors';
import { townHouse } from '../pictures/houses';
import { createRandom } from '../random';
import { generateAd } from './generate';

const at = (cityId, id, name, ward) => ({
  city: { id: cityId, name: '' },
  district: { id, name },
  ward: { name: ward },
});
const QUAN_7 = at(79, 778, 'Quận 7', 'Phường Tân Kiểng');
const CAU_GIAY = at(1, 5, 'Quận Cầu Giấy', 'Phường Quan Hoa');
const COUNTRYSIDE = at(70, 695, 'Huyện Đồng Phú', 'Xã Tân Lập');

const leaves = CATEGORY_TREE.flatMap((root) => (root.children.length ? root.children : [root]));

function ads(categoryId, place, count = 150) {
  const random = createRandom(1);
  return Array.from({ length: count }, () => {
    const ad = generateAd({ random, categoryId, place, year: 2026 });
    const specs = describeAttributes(categoryId, ad.attributes);
    return { ...ad, said: Object.fromEntries(specs.map(({ key, value }) => [key, value])) };
  });
}

test.each(leaves)('every ad in $name could be posted as it is', ({ id: categoryId }) => {
  const places = fc.constantFrom(QUAN_7, CAU_GIAY, COUNTRYSIDE);
  const years = fc.integer({ min: 2024, max: 2040 });
  const property = fc.property(fc.integer(), places, years, (seed, place, year) => {
    const ad = generateAd({ random: createRandom(seed), categoryId, place, year });
    const images = ad.pictures.map((_, index) => `photo-${index}`);
    // The server derives a job's price from its salary, so a poster sends only the salary.
    const price = ad.salary ? null : ad.price;
    const input = postingInputSchema.parse({ ...ad, price, images, city_id: 79, district_id: 778 });

    expect(checkPosting(postingConfigFor(categoryId), input, year)).toEqual({});
    expect(checkModel(input.attributes)).toEqual({});
    expect(input.body).toBe(ad.body);
    expect(ad.price).not.toBe(0);
    expect([ad.title, ad.body, ...ad.pictures].join()).not.toMatch(/undefined|NaN|false|<text/);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([CATEGORY.car, CATEGORY.motorbike])('a vehicle in %i is what its ad says', (id) => {
  for (const { title, body, pictures, said } of ads(id, QUAN_7)) {
    expect(title).toContain(said.model_id);
    expect(title).toContain(said.vehicle_year);
    expect(body).toContain(said.mileage);
    expect(body).toContain(`màu ${said.color.toLowerCase()}`);
    expect(pictures[0]).toContain(PAINT[said.color]);
  }
});

test('a house is drawn with the floors that it has', () => {
  const houses = ads(CATEGORY.propertySale, QUAN_7).filter(
    ({ said }) => said.property_type === 'Nhà ở',
  );
  expect(houses.length).toBeGreaterThan(20);
  for (const { attributes, pictures } of houses) {
    const looks = Array.from({ length: 12 }, (_, look) => townHouse(attributes.floors, look));
    expect(looks.includes(pictures[0])).toBe(true);
  }
});

test('land costs far more in the city than in the countryside', () => {
  const perSquareMetre = (place) =>
    ads(CATEGORY.propertySale, place)
      .filter(({ said }) => said.property_type === 'Đất')
      .map(({ price, attributes }) => price / attributes.area);
  const inCity = perSquareMetre(QUAN_7);
  const inCountry = perSquareMetre(COUNTRYSIDE);
  expect(Math.min(inCity.length, inCountry.length)).toBeGreaterThan(5);
  expect(Math.min(...inCity)).toBeGreaterThan(5 * Math.max(...inCountry));
});

test('ads use the words of their region, and name a street only in its own ward', () => {
  const text = (place) =>
    ads(CATEGORY.propertySale, place)
      .map(({ title, body }) => title + body)
      .join();
  expect(text(QUAN_7)).toMatch(/hẻm.*Lâm Văn Bền/s);
  expect(text(QUAN_7)).not.toMatch(/ngõ|sổ đỏ|Huỳnh Tấn Phát/i);
  expect(text(CAU_GIAY)).not.toMatch(/hẻm|sổ hồng|trệt|Xuân Thủy/i);
});
