import * as z from 'zod/mini';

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
