import { expect, test } from 'vitest';
import { listingIdFromReference } from './addresses';

test.each([
  [' 1284 ', 1284],
  ['#1.284', 1284],
  ['https://chophien.example/tin/vision-2021-1284?utm=5#anh-2', 1284],
  ['/tin/1284/', 1284],
  ['Vision 2021', null],
  ['https://chophien.example/nguoi-ban/7', null],
  ['99999999999', null],
])('“%s” names listing %s', (reference, id) => {
  expect(listingIdFromReference(reference)).toBe(id);
});
