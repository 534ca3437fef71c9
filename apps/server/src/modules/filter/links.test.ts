import { APARTMENT_TYPE, CATEGORY, decodeFilters, filtersFromSlugs } from '@chophien/domain';
import { brandsOf } from '@chophien/domain/catalog';
import { beforeEach, expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { DIRECTORY } from '../place';

const server = await startTestServer();

const idOf = (parent, name) => brandsOf(parent).find((choice) => choice.name === name).id;
const [TOYOTA, KIA] = [idOf(CATEGORY.car, 'Toyota'), idOf(CATEGORY.car, 'Kia')];
const VIOS = idOf(TOYOTA, 'Vios');
const CARS = { category_id: CATEGORY.car };
const HOMES = { category_id: CATEGORY.property };
const BA_DINH = {
  city_id: 1,
  district_id: PLACE.baDinh,
  ward_id: 1,
  new_province_id: 1,
  new_ward_id: 4,
};

const home = (subcategory_id, property_type, area) => ({
  ...HOMES,
  subcategory_id,
  attributes: { property_type, area },
});

beforeEach(() =>
  server.publish(
    { ...CARS, attributes: { brand_id: TOYOTA, model_id: VIOS } },
    { ...CARS, attributes: { brand_id: TOYOTA, model_id: VIOS }, ...BA_DINH },
    { ...CARS, attributes: { brand_id: KIA } },
    home(CATEGORY.propertySale, APARTMENT_TYPE.sale, 70),
    home(CATEGORY.propertyRent, APARTMENT_TYPE.rent, 30),
  ),
);

const linksOf = async (name, filters) =>
  (await server.ok(name, filters)).items.map(({ label, total }) => `${label} ${total}`);

function filtersAt(address) {
  const url = new URL(address, 'https://cho.example');
  const [category, city, district] = url.pathname.replace('/tim-kiem', '').split('/').slice(1);
  return {
    ...decodeFilters(url.searchParams),
    ...filtersFromSlugs({ category, city, district }, DIRECTORY),
  };
}

test.each([
  [{}, ['Ô tô 3', 'Bất động sản 2']],
  [HOMES, ['Mua bán nhà đất 1', 'Cho thuê nhà đất 1']],
  [{ ...HOMES, area_min: 52.5 }, ['Mua bán nhà đất: Căn hộ, chung cư 1']],
  [CARS, ['Toyota 2', 'Kia 1']],
  [{ ...CARS, brand_id: TOYOTA }, ['Vios 2']],
  [{ ...CARS, brand_id: TOYOTA, model_id: VIOS }, []],
])('the next step from %o is %o', async (filters, links) => {
  expect(await linksOf('getQuickLinks', filters)).toEqual(links);
});

test.each([
  [CARS, ['TP. Hồ Chí Minh 2', 'Hà Nội 1']],
  [{ ...CARS, city_id: PLACE.haNoi }, ['Quận Ba Đình 1']],
  [{ q: 'ô tô ba đình' }, ['Phường Phúc Xá 1']],
  [{ new_province_id: PLACE.haNoi }, ['Phường Ba Đình 1']],
])('the places below %o are %o', async (filters, links) => {
  expect(await linksOf('getLocations', filters)).toEqual(links);
});

test('text links name related pages, and none is empty', async () => {
  expect(await linksOf('getTextLinks', { ...CARS, city_id: PLACE.haNoi })).toEqual([
    'Ô tô Toyota tại Hà Nội 1',
    'Ô tô tại Quận Ba Đình, Hà Nội 1',
  ]);
});

test('every link leads to a page with as many listings as it promised', async () => {
  const searches = [{}, { ...HOMES, area_max: 50 }, { ...CARS, brand_id: TOYOTA, city_id: 1 }];
  for (const filters of searches) {
    for (const name of ['getQuickLinks', 'getLocations', 'getTextLinks']) {
      const { items } = await server.ok(name, filters);
      expect(items).not.toEqual([]);
      for (const { url, total } of items) {
        expect((await server.ok('searchListings', filtersAt(url))).total, url).toBe(total);
      }
    }
  }
});

test('the outline names the filters in force, even inapplicable ones, but no unknown id', async () => {
  const [street] = (await server.ok('getStreets', { district_id: PLACE.quan7 })).items;
  const filters = { ...HOMES, model_id: VIOS, fuel: 999, street_id: street.id, new_ward_id: 4 };
  const { outline } = await server.ok('getQuickLinks', filters);
  expect(outline.names.map(({ name }) => name)).toEqual([
    'Vios',
    expect.stringContaining(street.name),
    'Phường Ba Đình',
  ]);
  expect(outline.main.map(({ key }) => key)).toEqual(['price', 'property_type', 'area', 'rooms']);
});
