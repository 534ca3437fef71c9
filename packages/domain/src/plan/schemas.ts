import * as z from 'zod/mini';
import { salePriceSchema } from '../service/terms';
import { textSchema } from '../text/schemas';

const MAX_IN_PLAN = 1000;

export const planContentsSchema = z.object({
  /** Live listings beyond the free quota. */
  extra_listings: z.int(),
  push_ups: z.int(),
  vip_days: z.int(),
});
export type PlanContents = z.infer<typeof planContentsSchema>;

export const memberPlanSchema = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  /** With VAT. */
  price: z.int(),
  days: z.int(),
  ...planContentsSchema.shape,
  is_recommended: z.boolean(),
  is_on_sale: z.boolean(),
});
export type MemberPlan = z.infer<typeof memberPlanSchema>;

/** A plan that someone holds. A renewal starts when the one before it ends. */
export const membershipSchema = z.object({
  plan_id: z.int(),
  name: z.string(),
  starts_at: z.string(),
  ends_at: z.string(),
  invoice_id: z.int(),
});
export type Membership = z.infer<typeof membershipSchema>;

function countSchema(label: string) {
  const message = `${label} phải là số nguyên từ 0 đến 1.000.`;
  return z.int(message).check(z.gte(0, message), z.lte(MAX_IN_PLAN, message));
}

export const planInputSchema = z.object({
  name: textSchema({ label: 'Tên gói', min: 3, max: 40 }),
  description: textSchema({ label: 'Mô tả', min: 0, max: 120 }),
  price: salePriceSchema,
  extra_listings: countSchema('Số tin thêm'),
  push_ups: countSchema('Số lượt đẩy tin'),
  vip_days: countSchema('Số ngày VIP'),
  is_recommended: z.boolean(),
  is_on_sale: z.boolean(),
});
export type PlanInput = z.infer<typeof planInputSchema>;
