import {
  auditChoicesSchema,
  auditEntrySchema,
  auditFiltersSchema,
  idSchema,
  listingBriefSchema,
  listOf,
  managedUserDetailSchema,
  managedUserSchema,
  pagingShape,
  roleSchema,
  siteOverviewSchema,
  suspensionReasonSchema,
  textSchema,
  USER_QUERY_LENGTH,
  userGroupSchema,
  waitingWorkSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getWaitingWork = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/work',
  summary: 'How much waits in each queue of the back office',
  access: 'staff',
  input: z.object({}),
  output: waitingWorkSchema,
});

export const getSiteOverview = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/overview',
  summary: 'Live listings, and the figures of the last 30 days',
  access: 'staff',
  input: z.object({}),
  output: siteOverviewSchema,
});

export const getAuditLog = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/audit',
  summary: 'What staff have done, newest first',
  access: 'administrator',
  input: z.extend(auditFiltersSchema, pagingShape()),
  output: listOf(auditEntrySchema),
});

export const getAuditChoices = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/audit/choices',
  summary: 'The people and actions that the audit log holds',
  access: 'administrator',
  input: z.object({}),
  output: auditChoicesSchema,
});

export const getManagedUsers = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/admin/users',
  summary: 'Find users by name, phone or e-mail, newest first',
  access: 'staff',
  input: z.object({
    q: z._default(textSchema({ label: 'Từ khóa', min: 0, max: USER_QUERY_LENGTH }), ''),
    group: z._default(userGroupSchema, 'all'),
    ...pagingShape(),
  }),
  output: listOf(managedUserSchema),
});

export const getManagedUser = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/admin/users/{id}',
  summary: 'A user, with what staff have done to the account',
  access: 'staff',
  input: z.object({ id: idSchema }),
  output: managedUserDetailSchema,
});

export const getManagedUserListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/users/{id}/classifieds',
  summary: 'A user’s listings in every state, newest first',
  access: 'staff',
  input: z.object({ id: idSchema, ...pagingShape() }),
  output: listOf(listingBriefSchema),
});

export const suspendUser = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/admin/users/{id}/suspension',
  summary: 'End a user’s logins, refuse new ones and hide their listings',
  access: 'staff',
  action: 'Khóa tài khoản',
  input: z.object({ id: idSchema, reason: suspensionReasonSchema }),
  output: z.object({}),
});

export const liftSuspension = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/admin/users/{id}/suspension',
  summary: 'Let a suspended user back in, and show their listings again',
  access: 'staff',
  action: 'Mở khóa tài khoản',
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const setUserRole = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/admin/users/{id}/role',
  summary: 'Grant or revoke a staff role',
  access: 'administrator',
  action: 'Đổi vai trò',
  input: z.object({ id: idSchema, role: roleSchema }),
  output: z.object({}),
});
