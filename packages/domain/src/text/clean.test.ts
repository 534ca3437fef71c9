import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cleanLine, cleanParagraphs } from './clean';
import { textSchema } from './schemas';

describe('cleaning typed text', () => {
  it('composes accents and leaves single spaces in a line', () => {
    expect(cleanLine(' Bán\tnhà \r\n đẹp\u0000 '.normalize('NFD'))).toBe('Bán nhà đẹp');
  });

  it('keeps the line breaks of paragraphs', () => {
    expect(cleanParagraphs('Xe đẹp\r\n\r\nGiá tốt\r')).toBe('Xe đẹp\n\nGiá tốt');
  });

  it('drops invisible characters but keeps joined emoji whole', () => {
    expect(cleanLine('\u200b Nhà\u00ad cho 👨‍👩‍👧')).toBe('Nhà cho 👨‍👩‍👧');
  });

  it('gives text that can be stored, and that a second cleaning leaves alone', () => {
    const awkward = fc.constantFrom('\0', '\ud800', '\r', '\n', ' ', '\u200b', 'e', '\u0301', '😀');
    fc.assert(
      fc.property(fc.string({ unit: awkward }), (text) => {
        const line = cleanLine(text);
        expect(line).not.toMatch(/[\p{Cc}\p{Cs}]/u);
        expect(cleanLine(line)).toBe(line);
      }),
      { seed: 1 },
    );
  });
});

describe('textSchema', () => {
  const title = textSchema({ label: 'Tiêu đề', min: 3, max: 4 });

  it('measures the cleaned text', () => {
    expect(title.parse('  Việt '.normalize('NFD'))).toBe('Việt');
  });

  it.each([
    [undefined, 'Bạn chưa nhập tiêu đề.'],
    [' \u200b\u200b\u200b ', 'Bạn chưa nhập tiêu đề.'],
    ['Xe', 'Tiêu đề cần ít nhất 3 ký tự.'],
    ['Xe máy', 'Tiêu đề dài tối đa 4 ký tự.'],
  ])('names what is wrong with %j', (text, message) => {
    expect(title.safeParse(text).error.issues[0].message).toBe(message);
  });
});
