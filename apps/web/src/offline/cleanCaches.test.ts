import { DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { cleanCaches } from './cleanCaches';

const NOW = Date.parse('2026-12-01T00:00:00Z');

async function cleaned(marker) {
  const sizes = { month: 256, day: 257, hour: 0, images: 900, 'workbox-precache': 300 };
  const deleted = [];
  const caches = {
    open: async (name) => ({ keys: async () => Array(sizes[name]) }),
    delete: async (name) => deleted.push(name),
  };
  const items = new Map([['caches_cleaned_at', marker]]);
  const storage = { readText: (key) => items.get(key), writeText: items.set.bind(items) };
  await cleanCaches(caches, storage, NOW);
  return { deleted, marker: items.get('caches_cleaned_at') };
}

test.each([null, `${NOW - DAY_MS}`, `${NOW + DAY_MS}`, '{"ỏ'])(
  'with the marker %s, the named caches of more than 256 entries are deleted',
  async (marker) => {
    expect(await cleaned(marker)).toEqual({ deleted: ['day', 'images'], marker: `${NOW}` });
  },
);

test('but not twice in 24 hours', async () => {
  const marker = `${NOW - DAY_MS + 1}`;
  expect(await cleaned(marker)).toEqual({ deleted: [], marker });
});
