import * as z from 'zod/mini';
import { fullNameSchema, newPasswordSchema, passwordSchema } from '../account/forms';
import { otpTypeSchema } from '../otp/rules';
import { textSchema } from '../text/schemas';
import { PROFILE_LIMITS } from './rules';

export const profileFormSchema = z.object({
  full_name: fullNameSchema,
  description: textSchema({
    label: 'Phần giới thiệu',
    min: 0,
    max: PROFILE_LIMITS.description,
    multiline: true,
  }),
});
export type ProfileForm = z.infer<typeof profileFormSchema>;

export const passwordFormSchema = z.object({
  current_password: passwordSchema,
  password: newPasswordSchema,
});
export type PasswordForm = z.infer<typeof passwordFormSchema>;

export const ownPhoneSchema = z.object({ phone: z.string(), is_main: z.boolean() });
export type OwnPhone = z.infer<typeof ownPhoneSchema>;

export const secondFactorSchema = z.object({
  enabled: z.boolean(),
  type: z.nullable(otpTypeSchema),
});
export type SecondFactor = z.infer<typeof secondFactorSchema>;

/** A browser that is logged in, or that remembers the account. */
export const deviceLoginSchema = z.object({
  id: z.int(),
  device: z.string(),
  created_at: z.string(),
  last_used_at: z.string(),
  is_current: z.boolean(),
});
export type DeviceLogin = z.infer<typeof deviceLoginSchema>;
