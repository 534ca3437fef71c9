import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snippet, withoutPhones } from './plainWords';

test.each(['0912345678', '0912 345 678', '0912.345.678', '+84 912-345-678', '028 3800 0000'])(
  '%s is taken out of a text',
  (phone) => expect(withoutPhones(`LH.${phone} gặp Lan`)).toBe('LH.*** gặp Lan'),
);

test.each(['1.050.000.000.000 đ', '84.000.000.000 đ', 'đời 2019, 05 chỗ'])('%s stays', (text) => {
  expect(withoutPhones(text)).toBe(text);
});

test('a snippet is one short line, with no character cut in half', () => {
  const texts = fc.array(fc.constantFrom('xe ', 'đẹp', '\n', '🛵'), {
    minLength: 30,
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(texts, (parts) => {
      const line = snippet(parts.join(''));
      expect([...line].length).toBeLessThanOrEqual(160);
      expect(line).not.toMatch(/[\n\p{Cs}]/u);
    }),
    { seed: 1 },
  );
});
