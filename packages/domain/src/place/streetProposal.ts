import * as z from 'zod/mini';
import { foldText } from '../text/fold';
import { textSchema } from '../text/schemas';

/** A name is shown before staff have seen it, so it has no room for a link or a phone number. */
const PLAIN_NAME = /^([\p{L}\d][\p{L}\p{M}\d /'’-]*)?$/u;
const MAX_DIGITS = 6;

/** `streetLabel` puts the word back. "Đường số 5" is stored as "Số 5". "Duong" may be a surname. */
function withoutKind(name: string): string {
  return name.replace(/^đường (?=.)/i, '').replace(/^./, (first) => first.toUpperCase());
}

export const streetNameSchema = /* @__PURE__ */ textSchema({
  label: 'Tên đường',
  min: 1,
  max: 60,
}).check(
  z.overwrite(withoutKind),
  z.refine(
    (name) => PLAIN_NAME.test(name) && name.replace(/\D/g, '').length <= MAX_DIGITS,
    'Hãy chỉ ghi tên đường bằng chữ và số, ví dụ Bùi Văn Ba hoặc Số 15.',
  ),
);

/** The same for every way of writing one street's name. */
export function streetKey(name: string): string {
  return foldText(name)
    .replace(/^((duong|pho) )?(so (?=\d))?/, '')
    .replace(/[^a-z\d/]/g, '');
}

/** A street that a seller missed, as staff see it. */
export const proposedStreetSchema = z.object({
  id: z.int(),
  name: z.string(),
  district_id: z.int(),
  /** Such as "Quận 7, TP. Hồ Chí Minh". */
  location: z.string(),
  /** How many sellers have asked for it. */
  proposers: z.int(),
  proposed_at: z.string(),
});
export type ProposedStreet = z.infer<typeof proposedStreetSchema>;
