import * as z from 'zod/mini';
import { cleanLine } from '../text/clean';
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
export const passwordSchema = z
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

export const fullNameSchema = textSchema({ label: 'Họ và tên', min: 2, max: 60 });

const NO_EMAIL = 'Bạn chưa nhập địa chỉ e-mail.';
const BAD_EMAIL = 'Địa chỉ e-mail không đúng. Hãy nhập theo dạng ten@example.com.';

/** Takes an address with any case and surrounding space, and gives its stored form. */
export const accountEmailSchema = z.string(NO_EMAIL).check(
  z.overwrite((text: string) => cleanLine(text).toLowerCase()),
  z.minLength(1, NO_EMAIL),
  z.refine((text) => text.length <= 254 && z.regexes.email.test(text), BAD_EMAIL),
);

/** A secret that the server gave out earlier: a proof, a challenge or the hash of a link. */
export const proofSchema = z.string().check(z.maxLength(200));

const NO_CONSENT = 'Bạn cần đồng ý với điều khoản và chính sách bảo mật để tạo tài khoản.';

export const registerFormSchema = z.object({
  full_name: fullNameSchema,
  password: newPasswordSchema,
  consent: z.boolean(NO_CONSENT).check(z.refine((given) => given, NO_CONSENT)),
});
export type RegisterForm = z.infer<typeof registerFormSchema>;
