import { expect, test } from 'vitest';
import { mayBeCached } from './caches';

const PUBLIC = { authorization: null, status: 200, cacheControl: 'public, max-age=300' };

test('a public answer to an anonymous request may be cached', () => {
  expect(mayBeCached(PUBLIC)).toBe(true);
});

test.each([
  { authorization: 'Bearer abc' },
  { authorization: '' },
  { cacheControl: 'no-store' },
  { cacheControl: 'public, No-Store' },
  { cacheControl: 'private, max-age=60' },
  { cacheControl: 'public, private="Set-Cookie"' },
  { cacheControl: null },
  { status: 206 },
  { status: 404 },
  { status: 0 },
])('but not with %o', (difference) => {
  expect(mayBeCached({ ...PUBLIC, ...difference })).toBe(false);
});
