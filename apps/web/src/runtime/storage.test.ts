import { expect, test } from 'vitest';
import { readGuestFavorites } from '../favorite/createFavorites';
import { createStorage } from './storage';

const holding = (text) => createStorage({ storage: () => ({ getItem: () => text }) });

test('blocked storage keeps values for the life of the page', () => {
  const storage = createStorage({
    storage() {
      throw new Error('SecurityError');
    },
  });
  expect(storage.readText('display')).toBeNull();
  storage.writeText('display', 'grid');
  expect(storage.readText('display')).toBe('grid');
});

test.each([
  ['[3,1]', [3, 1]],
  ['[3,"x",null,3,-1,1e99,7]', [3, 7]],
  ['{"a":1}', []],
  ['[3,', []],
  [null, []],
])('saved_favorites holding %s gives %j', (text, ids) => {
  expect(readGuestFavorites(holding(text))).toEqual(ids);
});
