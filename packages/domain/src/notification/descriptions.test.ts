import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeDescriptions, SUGGESTED_DESCRIPTION, withoutContacts } from './descriptions';

const facts = { name: 'Lan', siteName: 'Chợ Phiên', months: 0, topics: [], places: [] };

test.each([
  ['gọi 0912 345 678 nhé', 'gọi nhé'],
  ['zalo (+84) 912.345.678', 'zalo'],
  ['lan @ example.com bán xe', 'bán xe'],
  ['xem fb.com/lan hoặc https://x.example/a', 'xem hoặc'],
  ['0912 a@b 345 678', ''],
  ['xe đời 2018, 15.000 km, TP.HCM', 'xe đời 2018, 15.000 km, TP.HCM'],
  ['xe đời 2018-2022', 'xe đời 2018-2022'],
])('%s without contacts is "%s"', (text, expected) => {
  expect(withoutContacts(text)).toBe(expected);
});

test.each([
  [0, 'mới tham gia Chợ Phiên'],
  [11, 'được 11 tháng'],
  [35, 'được 2 năm'],
])('%i months are "%s"', (months, words) => {
  expect(composeDescriptions({ ...facts, months })[0]).toContain(words);
});

test('what and where they sell is named', () => {
  const seller = { ...facts, topics: ['xe máy', 'ô tô'], places: ['Quận 7'] };
  for (const text of composeDescriptions(seller))
    expect(text).toContain('xe máy và ô tô tại Quận 7');
});

test('any profile gives three different, whole descriptions without its phone', () => {
  const separator = fc.constantFrom('', ' ', '.', '-', ' - ');
  const profile = fc.record({
    name: fc.string({ maxLength: 60 }),
    months: fc.nat(300),
    topics: fc.subarray(['bất động sản', 'điện máy, gia dụng']),
    places: fc.subarray(['Quận Bình Thạnh, TP. Hồ Chí Minh']),
    keywords: fc
      .tuple(fc.string({ maxLength: 80 }), separator)
      .map(([words, between]) => words + ['0912', '345', '678'].join(between)),
  });
  fc.assert(
    fc.property(profile, (given) => {
      const texts = composeDescriptions({ ...facts, ...given });
      expect(new Set(texts).size).toBe(SUGGESTED_DESCRIPTION.count);
      for (const text of texts) {
        expect(text.length).toBeLessThanOrEqual(SUGGESTED_DESCRIPTION.maxLength);
        expect(text).toMatch(/[.?]$/);
        expect(text).not.toMatch(/345\D*678|undefined| {2}/);
      }
    }),
    { seed: 5 },
  );
});
