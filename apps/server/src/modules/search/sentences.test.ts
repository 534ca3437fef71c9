import { APARTMENT_TYPE, CATEGORY } from '@chophien/domain';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { parsePlace } from '../place';

const server = await startTestServer();

const at = (address) => parsePlace(address).value;
const sale = { category_id: CATEGORY.property, subcategory_id: CATEGORY.propertySale };
const rent = { category_id: CATEGORY.property, subcategory_id: CATEGORY.propertyRent };
const car = { category_id: CATEGORY.car };

/** Publishes one listing and, under its title, near misses. Only the first must be found. */
async function expectOnly(q, labels, listing, ...misses) {
  const [id] = await server.publish(listing, ...misses.map((miss) => ({ ...listing, ...miss })));
  const { items, understood } = await server.ok('searchListings', { q });
  expect(understood.guesses.map(({ label }) => label)).toEqual(labels);
  expect(items.map((item) => item.id)).toEqual([id]);
}

test.each(['nha dat da nang', 'NHÀ ĐẤT ĐÀ NẴNG', 'nhà đất Đà Nẵng'.normalize('NFD')])(
  '"%s" is a category and a city',
  (q) =>
    expectOnly(q, ['Bất động sản', 'Đà Nẵng'], { ...sale, ...at('Đà Nẵng') }, at('Huế'), {
      ...car,
      subcategory_id: null,
    }),
);

test('a price in tỷ means property for sale', () =>
  expectOnly(
    'nha q7 duoi 5 ty',
    ['Mua bán nhà đất', 'Quận 7', 'Dưới 5 tỷ'],
    { ...sale, price: 5e9 },
    { price: 5.1e9 },
    rent,
    at('Quận 8, TP HCM'),
  ));

test.each([
  [
    { attributes: { property_type: APARTMENT_TYPE.sale, rooms: 2 } },
    { attributes: { property_type: APARTMENT_TYPE.sale, rooms: 3 } },
    { attributes: { rooms: 2 } },
  ],
  [{ title: 'Chung cư 2 phòng ngủ' }, { title: 'Căn hộ 3PN 2WC' }, { title: 'Nhà 2PN' }],
])('flats and bedrooms are read from %o', (flat, ...misses) =>
  expectOnly(
    'can ho 2pn thu duc 2-3 ty',
    ['Căn hộ bán', '2 phòng ngủ', 'Thủ Đức', '2 - 3 tỷ'],
    { ...sale, ...at('Thủ Đức, TP HCM'), price: 2.5e9, ...flat },
    { price: 1.9e9 },
    ...misses,
  ),
);

test('rooms are to rent', () =>
  expectOnly(
    'phong tro go vap duoi 3tr5',
    ['Phòng trọ', 'Gò Vấp', 'Dưới 3,5 triệu'],
    { ...rent, ...at('Gò Vấp, TP HCM'), title: 'Phòng có gác', price: 3.5e6 },
    { price: 3.6e6 },
    { title: 'Mặt bằng' },
  ));

test('land has an area', () =>
  expectOnly(
    'dat tren 100m2 cu chi',
    ['Đất', 'Từ 100 m²', 'Củ Chi'],
    { ...sale, ...at('Củ Chi, TP HCM'), title: 'Bán đất 5x20' },
    { title: 'Bán đất 99m2' },
    { title: 'Bán nhà 200m2' },
  ));

test.each([
  [{ title: 'Vios G 2019' }, { title: 'Vios 2018' }, { title: 'Camry 2019' }],
  [
    { attributes: { brand_id: 10_100, model_id: 10_101, vehicle_year: 2019 } },
    { attributes: { brand_id: 10_100, model_id: 10_101, vehicle_year: 2020 } },
  ],
])('a model and a year are read from %o', (vios, ...misses) =>
  expectOnly(
    'vios 2019 tphcm',
    ['Toyota Vios', 'Đời 2019', 'TP. Hồ Chí Minh'],
    { ...car, ...vios },
    at('Hà Nội'),
    ...misses,
  ),
);

test('a salary must reach the figure, and its chip leaves the jobs', async () => {
  const q = 'ke toan ha noi luong tren 15 trieu';
  const job = { category_id: CATEGORY.job, ...at('Hà Nội'), title: 'Kế toán', price: 12e6 };
  await expectOnly(
    q,
    ['Hà Nội', 'Việc làm', 'Lương trên 15 triệu'],
    { ...job, salary: { min: 12e6, max: 15e6 } },
    { salary: { min: 12e6, max: 14e6 } },
    { title: 'Bảo vệ' },
    { category_id: CATEGORY.service },
  );
  const { understood } = await server.ok('searchListings', { q, sort: 'newest' });
  expect(understood.guesses.map(({ without }) => without)).toEqual([
    { q: 'ke toan luong tren 15 trieu', sort: 'newest' },
    { q: 'ke toan ha noi tren 15 trieu', sort: 'newest' },
    { q: 'ke toan ha noi', category_id: CATEGORY.job, sort: 'newest' },
  ]);
});

test.each([
  ['phường Sài Gòn', ['Phường Sài Gòn'], 'Phường Bến Nghé, Quận 1, TP HCM', 'Quận 1, TP HCM'],
  [
    'p12 go vap',
    ['Phường 12', 'Gò Vấp'],
    'Phường 12, Gò Vấp, TP HCM',
    'Phường 12, Quận 10, TP HCM',
  ],
  ['q9', ['Thủ Đức'], 'Thủ Đức, TP HCM', 'Quận 8, TP HCM'],
  ['tp hcm mới', ['TP. Hồ Chí Minh (mới)'], 'Bình Dương', 'Đồng Nai'],
])('"%s" is %j', (q, labels, inside, outside) => expectOnly(q, labels, at(inside), at(outside)));

test('a guess that leaves nothing is searched as words', async () => {
  await server.publish(
    { title: 'Xe bánh mì', body: 'Vị Sài Gòn', ...at('Hà Nội') },
    { title: 'Bánh mì', ...at('Huế') },
  );
  const { items, understood } = await server.ok('searchListings', { q: 'bánh mì Sài Gòn' });
  expect([items.map(({ title }) => title), understood]).toEqual([['Xe bánh mì'], undefined]);
});

test('a guess never loses the listing whose title was typed', async () => {
  const others = Array.from({ length: 12 }, () => ({ title: 'Bánh mì ngon' }));
  const [id] = await server.publish({ title: 'Bánh mì Sài Gòn', ...at('Hà Nội') }, ...others);
  const { items, total } = await server.ok('searchListings', { q: 'banh mi sai gon' });
  expect([items[0].id, total]).toEqual([id, 13]);
});

test('words picked from all over a title find it, though they read as a price', async () => {
  const [id] = await server.publish({ title: 'Nhà Nguyễn Xí 7 tầng, 12 tỷ', price: 12e9 });
  expect((await server.ok('searchListings', { q: 'xí 7 tỷ' })).items).toMatchObject([{ id }]);
});

test('a category comes before titles that only mention it', async () => {
  const ids = await server.publish(
    { ...car, title: 'Kia cũ' },
    { ...sale, title: 'Nhà cũ hẻm ô tô' },
  );
  const { items } = await server.ok('searchListings', { q: 'ô tô cũ' });
  expect(items.map(({ id }) => id)).toEqual(ids);
});

test('a listing without a subcategory is judged by its title', () =>
  expectOnly(
    'tu lanh duoi 30 trieu',
    ['Tủ lạnh', 'Dưới 30 triệu'],
    { category_id: CATEGORY.appliance, title: 'Tủ lạnh Sharp' },
    { title: 'Máy giặt' },
  ));

test('rents do not stand in for houses that are not for sale', async () => {
  await server.publish({ ...rent, title: 'Nhà nguyên căn' });
  expect((await server.ok('searchListings', { q: 'nha q7 duoi 5 ty' })).total).toBe(0);
});

test('explicit filters win over guessed ones', async () => {
  const [id] = await server.publish(
    { title: 'Loa', price: 9e6, ...at('Hà Nội') },
    { title: 'Loa', price: 1e6 },
  );
  const filters = { q: 'loa tphcm duoi 2 trieu', city_id: PLACE.haNoi, price_max: 10e6 };
  const { items, understood } = await server.ok('searchListings', filters);
  expect([items.map((item) => item.id), understood]).toEqual([[id], undefined]);
});

test('a place beside the guessed one is counted as picking it would find', async () => {
  const inQuan1 = { title: 'Loa', district_id: 760 };
  await server.publish({ title: 'Loa' }, inQuan1, inQuan1, { ...inQuan1, title: 'Bàn' });

  const q = 'loa q7';
  const { total, items } = await server.ok('getFilterValues', { q, keys: ['district_id'] });
  const totalOf = (id) => items[0].choices.find((choice) => choice.id === id).total;
  expect([total, totalOf(PLACE.quan7), totalOf(760)]).toEqual([1, 1, 2]);
  expect((await server.ok('searchListings', { q, district_id: 760 })).total).toBe(2);
});

test('the answer names a ward and a new province that are in force', async () => {
  const { new_ward_id, new_province_id } = at('Phường Bến Nghé, Quận 1, TP HCM');
  const { understood } = await server.ok('searchListings', { new_ward_id, new_province_id });
  expect(understood).toEqual({
    ward_name: 'Phường Sài Gòn',
    new_province_name: 'TP. Hồ Chí Minh (mới)',
  });
});

test.each([
  [{ q: 'nha q7 duoi 1 ty' }, 'Dưới 1 tỷ', { q: 'nha q7' }],
  [{ q: 'nha quan 3' }, 'Quận 3', { q: 'nha' }],
  [{ q: 'hẻm rộng xyzzy' }, 'xyzzy', { q: 'hẻm rộng' }],
  [{ q: 'hẻm', city_id: PLACE.haNoi }, 'Hà Nội', { q: 'hẻm' }],
  [{ city_id: PLACE.hoChiMinh, district_id: 760 }, 'Quận 1', { city_id: PLACE.hoChiMinh }],
])('%o finds nothing, and offers to drop "%s"', async (search, dropped, filters) => {
  const house = {
    ...sale,
    title: 'Hẻm rộng',
    body: '3 tầng, 1 gác, dưới có kho, vài tỷ',
    price: 4e9,
  };
  await server.publish(house, house);
  const { total, understood } = await server.ok('searchListings', search);
  expect(total).toBe(0);
  expect(understood.loosening).toEqual({ dropped, filters, total: 2, total_is_exact: true });
  expect((await server.ok('searchListings', filters)).total).toBe(2);
});
