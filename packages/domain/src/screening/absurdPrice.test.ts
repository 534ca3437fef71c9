import { expect, test } from 'vitest';
import { CATEGORY } from '../category/ids';
import { findAbsurdPrice } from './absurdPrice';

const SALE = { category_id: CATEGORY.property, subcategory_id: CATEGORY.propertySale };
const RENT = { ...SALE, subcategory_id: CATEGORY.propertyRent, price_unit: 'month' };
const JOB = {
  category_id: CATEGORY.job,
  subcategory_id: CATEGORY.jobDescription,
  price_unit: 'month',
};

test.each([
  ['a house for 4,85 triệu', { ...SALE, price: 4_850_000 }, 'low'],
  ['land at 4,85 triệu per m²', { ...SALE, price: 4_850_000, price_unit: 'm2' }, undefined],
  ['a whole price given per m²', { ...SALE, price: 12e9, price_unit: 'm2' }, 'high'],
  ['a room for 3.500 đ', { ...RENT, price: 3500 }, 'low'],
  ['a room for 3,5 triệu', { ...RENT, price: 3_500_000 }, undefined],
  ['a free car', { category_id: CATEGORY.car, price: 0 }, 'low'],
  ['a free sofa', { category_id: CATEGORY.furniture, price: 0 }, undefined],
  ['a sofa for 1 đ', { category_id: CATEGORY.furniture, price: 1 }, 'low'],
  ['a motorbike for 25 tỷ', { category_id: CATEGORY.motorbike, price: 25e9 }, 'high'],
  ['no price', { category_id: CATEGORY.car, price: null }, undefined],
  ['a salary of 1.500 USD', { ...JOB, price: 1500, currency: 'USD' }, undefined],
  ['đồng typed as USD', { ...JOB, price: 15e6, currency: 'USD' }, 'high'],
  ['a salary up to 15 tỷ', { ...JOB, price: 7e6, salary: { max: 15e9 } }, 'high'],
])('%s', (_, listing, side) => {
  const usual = { subcategory_id: null, price_unit: 'total', currency: 'VND' };
  expect(findAbsurdPrice({ ...usual, ...listing })[0]?.side).toBe(side);
});
