import * as z from 'zod/mini';
import { formatExactPrice } from '../price/format';
import { idSchema, textSchema } from '../text/schemas';
import { BACKWARD_PERIOD } from '../wallet/address';
import { bookDaySchema } from '../wallet/days';
import { COUPON_KINDS, normalizeCouponCode } from './rules';
import { couponTermsSchema } from './schemas';

const MAX_AMOUNT = 1_000_000_000;
const MAX_USES = 10_000_000;
const MAX_SERVICES = 30;

const TOO_MUCH = `Số tiền tối đa là ${formatExactPrice(MAX_AMOUNT)}.`;
const amountFrom = (min: number) => z.int().check(z.gte(min), z.lte(MAX_AMOUNT, TOO_MUCH));
const usesSchema = z.nullable(z.int().check(z.gte(1), z.lte(MAX_USES)));

const settingsShape = {
  name: textSchema({ label: 'Tên chương trình', min: 3, max: 60 }),
  kind: z.enum(COUPON_KINDS),
  value: amountFrom(1),
  max_discount: z.nullable(amountFrom(1)),
  min_total: amountFrom(0),
  service_ids: z.array(idSchema).check(z.maxLength(MAX_SERVICES)),
  total_limit: usesSchema,
  per_user_limit: usesSchema,
  /** Days in Vietnam, both included. */
  first_day: z.nullable(bookDaySchema),
  last_day: z.nullable(bookDaySchema),
  is_listed: z.boolean(),
  is_active: z.boolean(),
};
export type CampaignSettings = z.infer<z.ZodMiniObject<typeof settingsShape>>;

const settingsChecks = [
  z.refine<CampaignSettings>(({ kind, value }) => kind === 'amount' || value <= 100, {
    path: ['value'],
    error: 'Mức giảm tối đa là 100%.',
  }),
  z.refine<CampaignSettings>(({ kind, max_discount }) => kind === 'percent' || !max_discount, {
    path: ['max_discount'],
    error: 'Chỉ mã giảm theo phần trăm mới có mức giảm tối đa.',
  }),
  z.refine<CampaignSettings>(
    ({ first_day, last_day }) => !first_day || !last_day || first_day <= last_day,
    { path: ['last_day'], error: BACKWARD_PERIOD },
  ),
];

const codeSchema = z
  .string('Bạn chưa nhập mã.')
  .check(
    z.overwrite(normalizeCouponCode),
    z.regex(/^[A-Z0-9]{4,20}$/, 'Mã gồm 4 đến 20 chữ cái và chữ số, ví dụ TET2027.'),
  );

export const newCampaignSchema = z
  .object({ code: codeSchema, ...settingsShape })
  .check(...settingsChecks);
export type NewCampaign = z.infer<typeof newCampaignSchema>;

/** The code stays, since users have been told it. */
export const campaignChangeSchema = z
  .object({ id: idSchema, ...settingsShape })
  .check(...settingsChecks);

/** A coupon that staff made for everyone. */
export const campaignSchema = z.extend(couponTermsSchema, {
  id: z.int(),
  code: z.string(),
  name: z.string(),
  total_limit: z.nullable(z.int()),
  per_user_limit: z.nullable(z.int()),
  first_day: z.nullable(z.string()),
  last_day: z.nullable(z.string()),
  is_listed: z.boolean(),
  is_active: z.boolean(),
  used: z.int(),
});
export type Campaign = z.infer<typeof campaignSchema>;

export type CampaignStatus = 'running' | 'scheduled' | 'stopped' | 'expired' | 'used_up';

export function campaignStatus(campaign: Campaign, today: string): CampaignStatus {
  const { is_active, first_day, last_day, used, total_limit } = campaign;
  if (!is_active) return 'stopped';
  if (last_day && today > last_day) return 'expired';
  if (total_limit !== null && used >= total_limit) return 'used_up';
  return first_day && today < first_day ? 'scheduled' : 'running';
}
