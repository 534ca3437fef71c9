import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { foldText, foldWords, slugify } from './fold';

const vietnamese = fc.string({ unit: fc.constantFrom(...'aăâeêiôơuưyđĐÁạằẫếệỉốợủữỳ n2-') });

describe('foldText', () => {
  it.each([
    ['Đà Nẵng', 'da nang'],
    ['BÁN NHÀ', 'ban nha'],
    ['Việt'.normalize('NFD'), 'viet'],
    ['hoà', 'hoa'],
    ['hòa', 'hoa'],
    ['60m²', '60m2'],
    ['\u00d0ất', 'dat'],
    ['𝐁𝐚́𝐧', 'ban'],
  ])('folds %s', (text, key) => {
    expect(foldText(text)).toBe(key);
  });

  it('gives one plain key for every case and Unicode form', () => {
    fc.assert(
      fc.property(vietnamese, (text) => {
        expect(foldText(text)).toMatch(/^[a-z\d -]*$/);
        expect(foldText(text.toUpperCase().normalize('NFD'))).toBe(foldText(text));
      }),
      { seed: 1 },
    );
  });
});

describe('words and slugs', () => {
  it('splits at punctuation and emoji', () => {
    expect(foldWords('🔥Mazda CX-5, đời 2020!')).toEqual(['mazda', 'cx', '5', 'doi', '2020']);
    expect(slugify(' Bà Rịa - Vũng Tàu ')).toBe('ba-ria-vung-tau');
  });

  it('makes a slug that is safe in an address from any text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        expect(slugify(text)).toMatch(/^([a-z\d]+(-[a-z\d]+)*)?$/);
      }),
      { seed: 2 },
    );
  });
});
