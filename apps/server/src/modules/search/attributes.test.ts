import { APARTMENT_TYPE, CATEGORY, LISTING_TAG, SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { projectsOf, streetsOf } from '../place';
import { readFilters } from '.';

const server = await startTestServer();

const sale = { category_id: CATEGORY.property, subcategory_id: CATEGORY.propertySale };
const car = { category_id: CATEGORY.car };
const VIOS = { brand_id: 10_100, model_id: 10_101 };

const titles = async (filters) =>
  (await server.ok('searchListings', filters)).items.map(({ title }) => title).sort();

test('attributes filter, and the title stands in for those that a listing lacks', async () => {
  await server.publish(
    { ...car, title: 'A', attributes: { ...VIOS, vehicle_year: 2019, gearbox: 1 } },
    { ...car, title: 'Vios 2021 số sàn' },
    { ...car, title: 'Đổi Vios', attributes: { brand_id: 10_100, model_id: 10_102 } },
    { ...sale, title: 'Chung cư 2PN 60m2' },
    { ...sale, title: 'Nhà 4x20' },
    { ...sale, title: 'Gần chung cư', attributes: { property_type: 2539, area: 120 } },
  );
  expect(await titles(VIOS)).toEqual(['A', 'Vios 2021 số sàn']);
  expect(await titles({ vehicle_year_min: 2020, gearbox: 2 })).toEqual(['Vios 2021 số sàn']);
  expect(await titles({ property_type: APARTMENT_TYPE.sale, rooms_max: 2 })).toEqual([
    'Chung cư 2PN 60m2',
  ]);
  expect(await titles({ property_type: 2537 })).toEqual(['Nhà 4x20']);
  expect(await titles({ area_min: 120, area_max: 60.5 })).toEqual(['Gần chung cư', 'Nhà 4x20']);

  const { understood } = await server.ok('searchListings', { ...VIOS, vehicle_year_min: 2024 });
  expect(understood.loosening).toMatchObject({
    dropped: 'Đời 2024 trở lên',
    filters: VIOS,
    total: 2,
  });
});

test('a price per m² is filtered and sorted by what the whole costs', async () => {
  const perM2 = { ...sale, price: 50e6, price_unit: 'm2' };
  await server.publish(
    { ...perM2, title: 'Năm tỷ', attributes: { area: 100 } },
    { ...perM2, title: 'Không rõ' },
    { ...sale, title: 'Một tỷ', price: 1e9 },
  );
  expect(await titles({ price_max: 1e9 })).toEqual(['Một tỷ']);
  expect(await titles({ price_min: 4e9, price_max: 6e9 })).toEqual(['Năm tỷ']);

  const { items } = await server.ok('searchListings', { sort: 'price_asc' });
  expect(items.map(({ title }) => title)).toEqual(['Một tỷ', 'Năm tỷ', 'Không rõ']);
});

test('tags are read from the listing', async () => {
  await server.publish(
    { title: 'Chủ', body: 'Xe chính chủ' },
    { title: 'Không chính chủ', photo_ids: ['a'] },
  );
  expect(await titles({ tag_id: LISTING_TAG.byOwner })).toEqual(['Chủ']);
  expect(await titles({ tag_id: LISTING_TAG.withPhotos })).toEqual(['Không chính chủ']);
});

test('a street and a project filter, are named, and are words', async () => {
  const [street] = await streetsOf(server.context, PLACE.quan7);
  const [project] = await projectsOf(server.context, PLACE.quan7);
  const filters = { street_id: street.id, project_id: project.id };
  await server.publish({ ...sale, ...filters, title: 'A' }, { ...sale, title: 'B' });

  expect(await server.ok('searchListings', filters)).toMatchObject({
    total: 1,
    understood: { street_name: street.name, project_name: project.name },
  });
  expect([await titles({ q: street.name }), await titles({ q: project.name })]).toEqual([
    ['A'],
    ['A'],
  ]);
});

test('guesses are read as filters', async () => {
  await server.publish({ ...car, title: 'Vios 2019' });
  expect(await readFilters(server.context, { q: 'vios 2019 q7' })).toMatchObject({
    ...car,
    ...VIOS,
    district_id: PLACE.quan7,
    vehicle_year_min: 2019,
  });
});

test('the Nổi bật of a search come in either direction', async () => {
  const featured = { title: 'Loa', services: SERVICE.featured };
  const [first, second] = await server.publish(
    featured,
    featured,
    { title: 'Loa' },
    { ...featured, title: 'Bàn' },
  );
  const special = async (input) => {
    const { items, total } = await server.ok('getSpecialListings', { q: 'loa', ...input });
    return [items.map(({ id }) => id), total];
  };
  expect(await special({})).toEqual([[second, first], 2]);
  expect(await special({ reverse: true, limit: 1 })).toEqual([[first], 2]);
});
