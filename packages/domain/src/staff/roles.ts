import type { Role } from '../account/schemas';

export type StaffRole = Exclude<Role, 'user'>;

export const ROLE_NAME = {
  user: 'Người dùng',
  moderator: 'Kiểm duyệt viên',
  administrator: 'Quản trị viên',
} as const satisfies Record<Role, string>;

/** The staff role among an account's roles, or null for an ordinary user. */
export function staffRoleOf(roles: readonly Role[]): StaffRole | null {
  if (roles.includes('administrator')) return 'administrator';
  return roles.includes('moderator') ? 'moderator' : null;
}
