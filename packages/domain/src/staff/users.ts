import * as z from 'zod/mini';
import { type Role, roleSchema, userTypeSchema } from '../account/schemas';
import { listingStateSchema } from '../listing/lifecycle';
import { textSchema } from '../text/schemas';
import { auditEntrySchema } from './audit';
import { ADMIN_PATH } from './paths';

export const USER_QUERY_LENGTH = 254;
export const SUSPENSION_REASON_LENGTH = 300;

export const userGroupSchema = z.enum(['all', 'staff', 'suspended']);
export type UserGroup = z.infer<typeof userGroupSchema>;

export const suspensionReasonSchema = textSchema({
  label: 'Lý do',
  min: 5,
  max: SUSPENSION_REASON_LENGTH,
});

/** A user as staff see one. */
export const managedUserSchema = z.object({
  id: z.int(),
  full_name: z.string(),
  avatar_url: z.nullable(z.string()),
  phone: z.string(),
  email: z.nullable(z.string()),
  role: roleSchema,
  user_type_id: userTypeSchema,
  created_at: z.string(),
  suspension: z.nullable(z.object({ since: z.string(), reason: z.string() })),
});
export type ManagedUser = z.infer<typeof managedUserSchema>;

export const managedUserDetailSchema = z.extend(managedUserSchema, {
  other_phones: z.array(z.string()),
  /** Null without a running login. */
  last_seen_at: z.nullable(z.string()),
  /** What staff have done to the account, newest first. */
  history: z.array(auditEntrySchema),
});
export type ManagedUserDetail = z.infer<typeof managedUserDetailSchema>;

/** A listing in any state, as a row of a table. */
export const listingBriefSchema = z.object({
  id: z.int(),
  title: z.string(),
  /** Null when it has no public page. */
  url: z.nullable(z.string()),
  state: listingStateSchema,
  published_at: z.string(),
});
export type ListingBrief = z.infer<typeof listingBriefSchema>;

export function managedUserUrl(id: number): string {
  return `${ADMIN_PATH.users}?id=${id}`;
}

interface Holder {
  id: number;
  role: Role;
}

/** Nobody suspends themselves, and only an administrator suspends staff or lets them back in. */
export function maySuspend(actor: Holder, user: Holder): boolean {
  if (actor.id === user.id) return false;
  return actor.role === 'administrator' || (actor.role === 'moderator' && user.role === 'user');
}
