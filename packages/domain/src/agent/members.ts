import { type Validated, validate } from '../failure/validate';
import { readMoney } from '../price/readMoney';
import { type MemberSettings, memberSettingsSchema } from './schemas';

/** A limit is typed in any way that a price can be. None typed is no limit. */
export function readMemberSettings(label: string, limit: string): Validated<MemberSettings> {
  const typed = limit.trim();
  if (typed === '') return validate(memberSettingsSchema, { label, spending_limit: null });
  const { amount, problem } = /^0\s*đ?$/i.test(typed) ? { amount: 0 } : readMoney(typed);
  if (problem && /^\d{1,3}$/.test(typed)) return { ok: false, fields: { spending_limit: problem } };
  return validate(memberSettingsSchema, { label, spending_limit: amount ?? typed });
}
