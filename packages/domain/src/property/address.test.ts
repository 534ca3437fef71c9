import { expect, test } from 'vitest';
import { decodePropertyView, propertyHomeUrl } from './address';

const cities = [
  { id: 1, districts: [{ id: 5 }] },
  { id: 79, districts: [{ id: 778 }] },
];

test.each([
  ['', '/nha-dat'],
  ['deal=rent&city_id=1', '/nha-dat?deal=rent&city_id=1'],
  ['district_id=778&property_type=2536', '/nha-dat?city_id=79&district_id=778&property_type=2536'],
  ['property_type=all', '/nha-dat?property_type=all'],
  ['city_id=1&district_id=778', '/nha-dat?city_id=79&district_id=778'],
  ['city_id=1&district_id=9999', '/nha-dat?city_id=1'],
  ['deal=x&city_id=999&district_id=abc', '/nha-dat'],
])('?%s is read as %s', (query, url) => {
  expect(propertyHomeUrl(decodePropertyView(new URLSearchParams(query), cities))).toBe(url);
});
