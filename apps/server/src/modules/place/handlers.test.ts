import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();

test('both systems are served, and their wards point at each other', async () => {
  expect((await server.ok('getCities')).total).toBe(63);
  expect((await server.ok('getProvinces')).total).toBe(34);

  const [ward] = (await server.ok('getWards', { district_id: PLACE.quan7 })).items;
  const { items } = await server.ok('getNewWards', { new_province_id: PLACE.hoChiMinh });
  expect(items.find(({ id }) => id === ward.new_ward_id).former).toContainEqual({
    city_id: PLACE.hoChiMinh,
    district_id: PLACE.quan7,
    ward_id: ward.id,
  });
});

test('an unknown parent is 404', async () => {
  expect((await server.call('getWards', { district_id: 99_999 })).status).toBe(404);
  expect((await server.call('getNewWards', { new_province_id: 99_999 })).status).toBe(404);
});
