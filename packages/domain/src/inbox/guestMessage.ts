import * as z from 'zod/mini';
import { normalizePhone } from '../account/phone';
import { cleanLine } from '../text/clean';
import { textSchema } from '../text/schemas';
import { chatTextSchema } from './schemas';

const MAX_EMAIL_LENGTH = 254;

const isEmail = (text: string) =>
  text.length <= MAX_EMAIL_LENGTH && z.safeParse(z.email(), text).success;

/** One field for either, since a guest needs to leave only one way to be reached. */
const contactSchema = z.string().check(
  z.overwrite((text: string) => normalizePhone(text) ?? cleanLine(text).toLowerCase()),
  z.minLength(1, 'Bạn chưa nhập số điện thoại hoặc e-mail.'),
  z.refine(
    (text) => normalizePhone(text) !== null || isEmail(text),
    'Hãy nhập số di động 10 chữ số, ví dụ 0912 345 678, hoặc một địa chỉ e-mail.',
  ),
);

export const guestMessageSchema = z.object({
  name: textSchema({ label: 'Họ và tên', min: 2, max: 60 }),
  contact: contactSchema,
  text: chatTextSchema,
});
export type GuestMessage = z.infer<typeof guestMessageSchema>;
