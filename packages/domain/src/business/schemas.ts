import * as z from 'zod/mini';
import { ORGANIZATION_STATUS } from './constants';
import { employerSchema } from './employer';
import { businessTypeSchema } from './form';

export const organizationStatusSchema = z.literal([
  ORGANIZATION_STATUS.reject,
  ORGANIZATION_STATUS.waiting,
  ORGANIZATION_STATUS.approved,
  ORGANIZATION_STATUS.isBusiness,
]);

const identityShape = { business_type: businessTypeSchema, name: z.string(), tax_code: z.string() };

/** What its owner last saved, and how the review of that stands. */
export const businessSchema = z.object({
  id: z.int(),
  ...identityShape,
  address: z.string(),
  website: z.string(),
  description: z.string(),
  logo_id: z.nullable(z.string()),
  logo_url: z.nullable(z.string()),
  status: organizationStatusSchema,
  /** What staff said with their last decision. */
  reason: z.nullable(z.string()),
  /** What staff have approved, which may be an earlier identity. */
  verified: z.nullable(z.object(identityShape)),
  submitted_at: z.string(),
});
export type Business = z.infer<typeof businessSchema>;

/** All null for someone without a business. */
export const myBusinessSchema = z.object({
  /** Only for its owner. */
  own: z.nullable(businessSchema),
  /** Only for a colleague who joined with a key. */
  joined: z.nullable(z.object({ owner_name: z.string() })),
  /** What the public sees of either, if anything. */
  employer: z.nullable(employerSchema),
});
export type MyBusiness = z.infer<typeof myBusinessSchema>;

export const colleagueSchema = z.object({
  id: z.int(),
  name: z.string(),
  avatar_url: z.nullable(z.string()),
  is_owner: z.boolean(),
  joined_at: z.string(),
});
export type Colleague = z.infer<typeof colleagueSchema>;

export const openRegisterKeySchema = z.object({
  id: z.int(),
  /** Its last four characters. */
  ending: z.string(),
  expires_at: z.string(),
});
export type OpenRegisterKey = z.infer<typeof openRegisterKeySchema>;

export const businessTeamSchema = z.object({
  colleagues: z.array(colleagueSchema),
  /** Empty for anyone but the owner. */
  open_keys: z.array(openRegisterKeySchema),
});
export type BusinessTeam = z.infer<typeof businessTeamSchema>;

export const reviewedBusinessSchema = z.extend(businessSchema, {
  version: z.int(),
  owner: z.object({ id: z.int(), name: z.string(), phone: z.nullable(z.string()) }),
  /** Another business that is approved with this code. */
  code_holder: z.nullable(z.object({ id: z.int(), name: z.string() })),
});
export type ReviewedBusiness = z.infer<typeof reviewedBusinessSchema>;
