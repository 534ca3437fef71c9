import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { MESSAGES } from '../text/messages';
import { FailureError, toFailure } from './failure';
import { validate } from './validate';

describe('validate', () => {
  it.each([
    [z.string(), undefined, 'Bạn chưa điền mục này.'],
    [z.number(), 'năm', 'Mục này phải là số.'],
    [z.int(), 1.5, 'Mục này phải là số nguyên.'],
    [z.boolean(), 'có', 'Giá trị không đúng định dạng.'],
    [z.number().check(z.lte(10_000)), 10_001, 'Tối đa 10.000.'],
    [z.string().check(z.minLength(2)), 'a', 'Tối thiểu 2 ký tự.'],
    [z.array(z.int()).check(z.maxLength(1)), [1, 2], 'Tối đa 1 mục.'],
    [z.enum(['row']), 'grid', 'Giá trị không hợp lệ.'],
    [z.string().check(z.minLength(2, 'Một.'), z.minLength(3, 'Hai.')), 'a', 'Một.'],
  ])('words a fault in Vietnamese, under its dotted name (%#)', (schema, value, message) => {
    const form = z.object({ outer: z.object({ value: schema }) });
    expect(validate(form, { outer: { value } })).toEqual({
      ok: false,
      fields: { 'outer.value': message },
    });
  });

  it('gives the parsed value, without unknown fields', () => {
    expect(validate(z.object({ id: z.int() }), { id: 1, role: 2 })).toEqual({
      ok: true,
      value: { id: 1 },
    });
  });
});

describe('toFailure', () => {
  it('keeps an expected failure and hides the text of any other error', () => {
    const failure = { code: 'quota_exceeded', message: 'Hết lượt.' };
    expect(toFailure(new FailureError(failure))).toEqual(failure);
    expect(toFailure(new Error('secret'))).toEqual({
      code: 'server_error',
      message: MESSAGES.generalError,
    });
  });
});
