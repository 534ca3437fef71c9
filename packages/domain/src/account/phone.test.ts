import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { normalizePhone } from './phone';
import { formatPhone, maskPhone } from './phoneDisplay';

describe('normalizePhone', () => {
  it.each([
    '0912 345 678',
    '0912.345.678',
    '0912-345-678',
    '+84 912 345 678',
    '(+84) 0912 345 678',
    '84912345678',
    '0084912345678',
    '912345678',
    '\u202a０９１２345678\u202c',
  ])('stores %s in one form', (text) => {
    expect(normalizePhone(text)).toBe('0912345678');
  });

  it.each([
    ['01681234567', '0381234567'],
    ['+84 120 123 4567', '0701234567'],
    ['01241234567', '0841234567'],
    ['01881234567', '0581234567'],
  ])('converts the old number %s', (text, phone) => {
    expect(normalizePhone(text)).toBe(phone);
  });

  it.each(['0123456789', '12345', '', '02838123456', '19001234', '091234567x', '09123456789'])(
    'refuses "%s", which is no mobile number',
    (text) => {
      expect(normalizePhone(text)).toBeNull();
    },
  );

  it('reads back a number in every way it is shown or dialled', () => {
    const prefix = fc.constantFrom('032', '038', '070', '084', '090', '091', '098');
    fc.assert(
      fc.property(prefix, fc.stringMatching(/^\d{7}$/), (start, rest) => {
        const phone = start + rest;
        const texts = [phone, formatPhone(phone), `+84${phone.slice(1)}`, `84${phone.slice(1)}`];
        expect(texts.map(normalizePhone)).toEqual(texts.map(() => phone));
      }),
      { seed: 1 },
    );
  });
});

describe('showing a phone', () => {
  it('groups it, or hides all but four digits', () => {
    expect(formatPhone('0912345678')).toBe('0912 345 678');
    expect(maskPhone('0912345678')).toBe('0912 *** ***');
  });
});
