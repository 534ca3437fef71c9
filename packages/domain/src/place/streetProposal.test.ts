import { expect, test } from 'vitest';
import { streetKey, streetNameSchema } from './streetProposal';

test.each([
  ['  đường   Bùi Văn Ba ', 'Bùi Văn Ba'],
  ['Đường số 15', 'Số 15'],
  ['Dương Bá Trạc', 'Dương Bá Trạc'],
  ['Duong Ba Trac', 'Duong Ba Trac'],
  ['3/2', '3/2'],
])('"%s" is stored as "%s"', (typed, stored) => {
  expect(streetNameSchema.parse(typed)).toBe(stored);
});

test.each(['', '---', 'xem web.vn', 'Gọi 0912 345 678', '<b>A</b>', 'a'.repeat(61)])(
  '"%s" is no street name',
  (typed) => expect(streetNameSchema.safeParse(typed).success).toBe(false),
);

test.each([
  ['Huỳnh Tấn Phát', 'ĐƯỜNG HUYNH TAN PHAT', true],
  ['Số 15', '15', true],
  ['Phố Huế', 'Huế', true],
  ['Dương Bá Trạc', 'duong ba trac', true],
  ['3/2', '32', false],
  ['Số 1', 'Số 11', false],
])('"%s" and "%s" are one street: %s', (a, b, same) => {
  expect(streetKey(a) === streetKey(b)).toBe(same);
});
