import { expect, test } from 'vitest';
import { rowsFor } from './suggestions';

const labels = (...args) => rowsFor(...args).map(({ label }) => label);
const answerFor = (q, ...filters) => ({
  q,
  items: filters.map((it) => ({ label: it.q, filters: it })),
});

test('recent searches are found without their accents, and are not suggested twice', () => {
  const answer = answerFor('dien', { q: 'điện thoại' }, { q: 'điện máy' });
  expect(labels('dien', { recent: ['Điện thoại', 'sofa'], answer }, {})).toEqual([
    'Điện thoại',
    'điện máy',
  ]);
});

test('an answer for other words is not shown', () => {
  expect(labels('xe m', { recent: [], answer: answerFor('xe', { q: 'xe đạp' }) }, {})).toEqual([]);
});

test('a suggestion keeps the place in force unless it names one, and drops narrower filters', () => {
  const scope = { category_id: 34, city_id: 79, district_id: 778, brand_id: 5 };
  const answer = answerFor('k', { q: 'kia' }, { q: 'kho', city_id: 1 });
  expect(rowsFor('k', { recent: [], answer }, scope).map(({ filters }) => filters)).toEqual([
    { q: 'kia', category_id: 34, city_id: 79, district_id: 778 },
    { q: 'kho', category_id: 34, city_id: 1 },
  ]);
});
