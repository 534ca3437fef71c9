import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSafeLink } from './links';

const SITE = 'https://cho.example';

test.each([
  '/',
  '/xe-may?q=a#b',
  'https://example.com/a',
  'HTTP://a.vn',
  'mailto:a@b.vn',
  'tel:1900',
])('%s may be linked to', (href) => expect(isSafeLink(href)).toBe(true));

test.each([
  '',
  'javascript:alert(1)',
  ' JavaScript:x',
  'data:text/html,x',
  '//a.vn',
  '/\\a.vn',
  '/\t/a.vn',
])('%j may not', (href) => expect(isSafeLink(href)).toBe(false));

test('a browser reads a safe path as this site, and no safe link as another scheme', () => {
  const pieces = ['/', '\\', '\t', '\n', ' ', ':', 'a.vn', 'javascript', 'https', 'tel', '\0'];
  const links = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((all) => all.join(''));
  fc.assert(
    fc.property(links, (href) => {
      if (!isSafeLink(href) || !URL.canParse(href, SITE)) return;
      const url = new URL(href, SITE);
      if (href.startsWith('/')) expect(url.origin).toBe(SITE);
      else expect(['https:', 'tel:']).toContain(url.protocol);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
