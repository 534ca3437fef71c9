import { expect, test } from 'vitest';
import { placeWithin } from './place';

const newWard = {
  id: 9,
  name: 'Phường Mới',
  former: [
    { city_id: 1, district_id: 10, ward_id: 100 },
    { city_id: 1, district_id: 10, ward_id: 101 },
    { city_id: 1, district_id: 11, ward_id: 110 },
  ],
};

test.each([
  [null, { district_id: null, ward_id: null }],
  [10, { district_id: 10, ward_id: null }],
  [11, { district_id: 11, ward_id: 110 }],
])('with former district %s, only what is certain is filled in', (districtId, known) => {
  expect(placeWithin(newWard, districtId)).toEqual({ city_id: 1, new_ward_id: 9, ...known });
});
