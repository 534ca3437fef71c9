import { describe, expect, it } from 'vitest';
import { checkPosting } from './check';

const YEAR = 2026;
const number = { type: 'number', required: false, min: 1 };
const GOODS = {
  pricing: 'price',
  price_units: ['total'],
  photo_required: true,
  fields: [
    { key: 'brand_id', label: 'Hãng', type: 'choice', required: true, choices: [{ id: 1 }] },
    { key: 'year', label: 'Năm sản xuất', type: 'year', required: false, min: 1980 },
    { ...number, key: 'area', label: 'Diện tích', unit: 'm²', max: 10_000, decimals: true },
    { ...number, key: 'rooms', label: 'Số phòng', unit: '', max: 50, decimals: false },
  ],
};
const JOB = { pricing: 'salary', price_units: ['month'], photo_required: false, fields: [] };

const goods = (changes) =>
  checkPosting(
    GOODS,
    {
      attributes: { brand_id: 1 },
      price: 5e6,
      currency: 'VND',
      salary: null,
      images: ['a'],
      ...changes,
    },
    YEAR,
  );
const job = (changes) =>
  checkPosting(JOB, { attributes: {}, price: null, currency: 'USD', images: [], ...changes }, YEAR);

describe('checkPosting', () => {
  it('passes answers at the edges of their ranges', () => {
    expect(goods({ attributes: { brand_id: 1, year: 2027, area: 52.5, rooms: 50 } })).toEqual({});
    expect(job({ salary: { min: 900, max: 900 } })).toEqual({});
  });

  it.each([
    ['brand_id', undefined, 'Bạn chưa chọn hãng.'],
    ['brand_id', 2, 'Hãy chọn hãng có trong danh sách.'],
    ['year', 2028, 'Năm sản xuất phải từ 1980 đến 2027.'],
    ['area', 0, 'Diện tích phải từ 1 đến 10.000 m².'],
    ['rooms', 51, 'Số phòng phải từ 1 đến 50.'],
    ['rooms', 1.5, 'Số phòng phải là số nguyên.'],
    ['colour', 1, 'Danh mục đã chọn không có thông tin này.'],
  ])('refuses %s = %s', (key, value, message) => {
    const errors = goods({ attributes: { brand_id: 1, [key]: value } });
    expect(errors).toEqual({ [`attributes.${key}`]: message });
  });

  it.each([
    ['price_unit', 'month'],
    ['currency', 'USD'],
    ['salary', { min: 1, max: 2 }],
    ['images', []],
  ])('refuses goods whose %s is %j', (field, value) => {
    expect(Object.keys(goods({ [field]: value }))).toEqual([field]);
  });

  it('refuses a salary that is reversed, or stands beside a price', () => {
    expect(Object.keys(job({ salary: { min: 900, max: 800 } }))).toEqual(['salary.max']);
    expect(Object.keys(job({ salary: { min: 900, max: null }, price: 900 }))).toEqual(['price']);
  });
});
