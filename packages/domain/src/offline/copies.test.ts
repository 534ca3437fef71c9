import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listingIdFromSlug } from '../listing/address';
import { sampleListing } from '../samples';
import { DAY_MS } from '../time/format';
import { copiesToFetch, copiesToShow, publicCopyOf } from './copies';

const NOW = Date.parse('2026-12-01T00:00:00Z');

function copy(id, age, more = {}) {
  const listing = sampleListing({ id, expires_at: '2027-01-01T00:00:00Z', ...more });
  return { id, saved_at: NOW - age, listing };
}

test('a copy holds no phone, however it is written', () => {
  const separators = fc.array(fc.constantFrom('', ' ', '.', '-'), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(fc.constantFrom('0', '+84', '84', '(+84)'), separators, (prefix, between) => {
      const phone = prefix + [...'912345678'].map((digit, at) => between[at] + digit).join('');
      const kept = publicCopyOf(
        sampleListing({
          title: `Bán nhà, gọi ${phone}`,
          url: '/tin/ban-nha-goi-0912345678-7',
          id: 7,
          body: `Nhà 3 tầng. LH:${phone}. Gặp Lan`,
          contact_name: `Lan ${phone}`,
          phone: '0912 *** ***',
        }),
      );
      const { title, url, body, contact_name } = kept;
      expect(`${title}${url}${body}${contact_name}`.replace(/\D/g, '')).toBe('73');
      expect(kept.phone).toBeNull();
      expect(listingIdFromSlug(url)).toBe(7);
    }),
    { seed: 1 },
  );
});

test.each([
  '10.000.000.000 đ',
  '1.000.000.000.000',
  '84.000.000 đ',
  'Từ 01.02.2026',
  '2019, 52 m²',
])('"%s" is no phone', (body) => expect(publicCopyOf(sampleListing({ body })).body).toBe(body));

test('what is missing is fetched before what is stale, and nothing twice', () => {
  const gone = { id: 4, saved_at: NOW, listing: null };
  const copies = [copy(1, DAY_MS), copy(2, DAY_MS - 1), gone, copy(5, -DAY_MS), copy(9, DAY_MS)];
  expect(copiesToFetch([1, 2, 3, 3, 4, 5], copies, NOW)).toEqual([3, 1, 5]);
});

test('copies are shown in order for 30 days, and expire as their listings do', () => {
  const copies = [
    copy(1, 30 * DAY_MS - 1),
    copy(2, 30 * DAY_MS),
    copy(3, DAY_MS, { expires_at: '2026-11-30T12:00:00Z' }),
    { id: 4, saved_at: NOW, listing: null },
  ];
  expect(copiesToShow([5, 4, 3, 2, 1], copies, NOW)).toMatchObject([
    { listing: { id: 3, state: 'expired' }, savedAt: '2026-11-30T00:00:00.000Z' },
    { listing: { id: 1, state: 'active' } },
  ]);
});
