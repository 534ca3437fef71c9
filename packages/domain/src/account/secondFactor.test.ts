import fc from 'fast-check';
import { expect, test } from 'vitest';
import { validate } from '../failure/validate';
import { OTP_TYPE } from '../otp/rules';
import { hintAtContact } from './contactHint';
import { accountEmailSchema } from './forms';
import { secondStepType } from './secondFactor';

test.each(Object.values(OTP_TYPE))(
  'with channel %i chosen, a phone is never both factors',
  (type) => {
    expect(secondStepType('password', type)).toBe(type);
    expect(secondStepType('phone', type)).toBe(OTP_TYPE.email);
  },
);

test('a hint never gives a whole contact away', () => {
  expect(hintAtContact('0912345678')).toBe('0912 *** 678');
  expect(hintAtContact('minh.an@example.com')).toBe('mi***@example.com');
  fc.assert(
    fc.property(fc.emailAddress(), (email) => {
      expect(hintAtContact(email).replace('***', '').length).toBeLessThan(email.length);
    }),
    { seed: 5 },
  );
});

test('an address is stored in one form, and a bad one is named', () => {
  expect(validate(accountEmailSchema, ' Lan@Example.COM\u00A0').value).toBe('lan@example.com');
  for (const typed of ['lan', 'lan@', 'a b@example.com', 'a@example.com\nBcc: b@example.com']) {
    expect(validate(accountEmailSchema, typed).fields['']).toMatch(/không đúng/);
  }
});
