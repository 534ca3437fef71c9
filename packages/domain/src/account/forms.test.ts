import { describe, expect, it } from 'vitest';
import { validate } from '../failure/validate';
import { loginFormSchema, registerFormSchema } from './forms';

describe('the login form', () => {
  it('gives the stored phone and a composed password with its spaces', () => {
    const typed = { phone: '+84 912 345 678', password: ' mật khẩu '.normalize('NFD') };
    expect(validate(loginFormSchema, typed).value).toEqual({
      phone: '0912345678',
      password: ' mật khẩu ',
    });
  });

  it('tells an empty field from a wrong one', () => {
    expect(validate(loginFormSchema, { phone: ' ', password: '' }).fields).toEqual({
      phone: 'Bạn chưa nhập số điện thoại.',
      password: 'Bạn chưa nhập mật khẩu.',
    });
    expect(validate(loginFormSchema, { phone: '12345', password: 'x' }).fields).toEqual({
      phone: expect.stringContaining('Số điện thoại không đúng'),
    });
  });
});

describe('the registration form', () => {
  it.each([
    [7, 'Mật khẩu cần ít nhất 8 ký tự.'],
    [8, undefined],
    [128, undefined],
    [129, 'Mật khẩu dài tối đa 128 ký tự.'],
  ])('judges a password of %i accented letters', (length, message) => {
    const password = 'ệ'.repeat(length).normalize('NFD');
    const result = validate(registerFormSchema, { full_name: 'Lê An', password });
    expect(result.fields?.password).toBe(message);
  });

  it('asks for a name, and for consent', () => {
    const result = validate(registerFormSchema, { full_name: '  ', password: 'đủ tám chữ' });
    expect(result.fields).toEqual({
      full_name: 'Bạn chưa nhập họ và tên.',
      consent: expect.stringContaining('cần đồng ý'),
    });
  });
});
