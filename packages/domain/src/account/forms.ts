import * as z from 'zod/mini';
import { textSchema } from '../text/schemas';
import { normalizePhone } from './phone';

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

const NO_PHONE = 'Bạn chưa nhập số điện thoại.';
const NO_PASSWORD = 'Bạn chưa nhập mật khẩu.';

/** Takes a mobile number in any spelling and gives its stored form. */
export const phoneSchema = z.string(NO_PHONE).check(
  z.refine((text) => text.trim() !== '', NO_PHONE),
  z.refine(
    (text) => normalizePhone(text) !== null,
    'Số điện thoại không đúng. Hãy nhập số di động 10 chữ số, ví dụ 0912 345 678.',
  ),
  z.overwrite((text: string) => normalizePhone(text) ?? text),
);

/** Keyboards differ in how they encode accents, so passwords are compared in composed form. */
const passwordSchema = z
  .string(NO_PASSWORD)
  .check(
    z.normalize('NFC'),
    z.minLength(1, NO_PASSWORD),
    z.maxLength(PASSWORD_LENGTH.max, `Mật khẩu dài tối đa ${PASSWORD_LENGTH.max} ký tự.`),
  );

export const newPasswordSchema = passwordSchema.check(
  z.minLength(PASSWORD_LENGTH.min, `Mật khẩu cần ít nhất ${PASSWORD_LENGTH.min} ký tự.`),
);

export const loginFormSchema = z.object({ phone: phoneSchema, password: passwordSchema });
export type LoginForm = z.infer<typeof loginFormSchema>;

export const registerFormSchema = z.object({
  full_name: textSchema({ label: 'Họ và tên', min: 2, max: 60 }),
  password: newPasswordSchema,
});
export type RegisterForm = z.infer<typeof registerFormSchema>;
