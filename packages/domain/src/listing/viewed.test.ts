import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idSchema } from '../text/schemas';
import { lastViewed } from '.';

test('a listing that is viewed again moves to the front, and the eleventh is forgotten', () => {
  expect(lastViewed([2, 1, 2, 3])).toEqual([2, 1, 3]);
  expect(lastViewed([11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1])).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

test('whatever was stored, only ids come out', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.jsonValue(), fc.maxSafeInteger())), (stored) => {
      const [first, ...rest] = lastViewed([7, ...stored]);
      expect(first).toBe(7);
      expect(rest.filter((id) => !idSchema.safeParse(id).success)).toEqual([]);
    }),
    { seed: 1 },
  );
});
