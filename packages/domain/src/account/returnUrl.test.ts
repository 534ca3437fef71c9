import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeReturnUrl, withReturnUrl } from './returnUrl';

const site = { origin: 'https://cho.example', siblings: ['/nha-dat', 'https://viec.example/'] };

test.each([
  ['/o-to/ha-noi?page=2#sort=newest', '/o-to/ha-noi?page=2#sort=newest'],
  ['https://cho.example/dang-tin', '/dang-tin'],
  ['https://viec.example/jobseeker', 'https://viec.example/jobseeker'],
  ['https://other.example/', '/'],
  ['https://viec.example.other.example/', '/'],
  ['//other.example', '/'],
  ['/\\other.example', '/'],
  ['/.//other.example', '/'],
  ['javascript:alert(1)', '/'],
  ['/account/logout/', '/'],
  [null, '/'],
])('%s leads to %s', (returnUrl, expected) => {
  expect(safeReturnUrl(returnUrl, site)).toBe(expected);
});

test('no text leads to another site', () => {
  const piece = fc.constantFrom('/', '\\', '.', '..', '\t', 'https:', 'other.example', '@', '%2f');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const destination = safeReturnUrl(pieces.join(''), site);
      expect(new URL(destination, site.origin).origin).toBe(site.origin);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the place to come back to survives the trip through a query', () => {
  const address = new URL(withReturnUrl('/account/login', '/tim-kiem?q=a&b#c'), site.origin);
  expect(address.searchParams.get('returnUrl')).toBe('/tim-kiem?q=a&b#c');
});
