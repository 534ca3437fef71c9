import * as z from 'zod/mini';
import { phoneSchema } from '../account/forms';
import { formatNumber } from '../text/number';
import { textSchema } from '../text/schemas';
import { AGENCY } from './rules';

/** An approved agency becomes active when its owner accepts the terms. */
export const agencyStatusSchema = z.enum(['pending', 'approved', 'rejected', 'active']);
export type AgencyStatus = z.infer<typeof agencyStatusSchema>;

export const agencyFormSchema = z.object({
  name: textSchema({ label: 'Tên đại lý', min: 2, max: AGENCY.nameLimit }),
  description: textSchema({
    label: 'Lời giới thiệu',
    min: 0,
    max: AGENCY.descriptionLimit,
    multiline: true,
  }),
});
export type AgencyForm = z.infer<typeof agencyFormSchema>;

export const agencySchema = z.object({
  /** Its owner's user id. */
  id: z.int(),
  name: z.string(),
  description: z.string(),
  status: agencyStatusSchema,
  /** What staff wrote with their decision. */
  reason: z.nullable(z.string()),
  requested_at: z.string(),
  accepted_at: z.nullable(z.string()),
});
export type Agency = z.infer<typeof agencySchema>;

export const ownAgencySchema = z.extend(agencySchema, {
  member_count: z.int(),
  pending_invites: z.int(),
});
export type OwnAgency = z.infer<typeof ownAgencySchema>;

/** An agency as staff review it. */
export const agencyRequestSchema = z.extend(agencySchema, {
  full_name: z.string(),
  phone: z.string(),
  joined_at: z.string(),
  live_listings: z.int(),
  member_count: z.int(),
});
export type AgencyRequest = z.infer<typeof agencyRequestSchema>;

export const agencyReasonSchema = textSchema({ label: 'Lý do', min: 5, max: AGENCY.reasonLimit });

const labelSchema = textSchema({ label: 'Tên gợi nhớ', min: 0, max: AGENCY.labelLimit });

const LIMIT_RANGE = `Hạn mức là số tiền từ 0 đến ${formatNumber(AGENCY.maxSpendingLimit)} đ.`;

export const memberSettingsSchema = z.object({
  label: labelSchema,
  /** For a calendar month. Null is no limit. */
  spending_limit: z.nullable(
    z.int(LIMIT_RANGE).check(z.gte(0, LIMIT_RANGE), z.lte(AGENCY.maxSpendingLimit, LIMIT_RANGE)),
  ),
});
export type MemberSettings = z.infer<typeof memberSettingsSchema>;

export const compactMemberSchema = z.object({
  /** The member's user id. */
  id: z.int(),
  name: z.string(),
  /** The agent's own name for the member, or empty. */
  label: z.string(),
  phone: z.string(),
});
export type CompactMember = z.infer<typeof compactMemberSchema>;

export const agentMemberSchema = z.extend(compactMemberSchema, {
  spending_limit: z.nullable(z.int()),
  spent_this_month: z.int(),
  main_balance: z.int(),
  live_listings: z.int(),
  is_suspended: z.boolean(),
  joined_at: z.string(),
});
export type AgentMember = z.infer<typeof agentMemberSchema>;

/** An agent as those whom it invites see it. */
const agentContactSchema = z.object({
  id: z.int(),
  name: z.string(),
  full_name: z.string(),
  phone: z.string(),
});

export const parentAgentSchema = z.extend(agentContactSchema, {
  spending_limit: z.nullable(z.int()),
  spent_this_month: z.int(),
  joined_at: z.string(),
});
export type ParentAgent = z.infer<typeof parentAgentSchema>;

export const agentInviteFormSchema = z.object({
  phone: phoneSchema,
  label: z._default(labelSchema, ''),
});
export type AgentInviteForm = z.infer<typeof agentInviteFormSchema>;

const inviteStatusSchema = z.enum(['pending', 'accepted', 'rejected', 'cancelled', 'expired']);
export type AgentInviteStatus = z.infer<typeof inviteStatusSchema>;

const inviteSchema = z.object({
  id: z.int(),
  status: inviteStatusSchema,
  created_at: z.string(),
  expires_at: z.string(),
});

/** It holds only what the agent typed, so it tells nothing of who has that phone. */
export const sentInviteSchema = z.extend(inviteSchema, { phone: z.string(), label: z.string() });
export type SentInvite = z.infer<typeof sentInviteSchema>;

export const receivedInviteSchema = z.extend(inviteSchema, { agent: agentContactSchema });
export type ReceivedInvite = z.infer<typeof receivedInviteSchema>;
