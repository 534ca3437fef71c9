import * as z from 'zod/mini';
import { USER_TYPE } from './rank';

/** A login ends after this many days without use. */
export const TOKEN_IDLE_DAYS = 30;

export const userTypeSchema = z.enum(USER_TYPE);

export const roleSchema = z.enum(['user', 'moderator', 'administrator']);
export type Role = z.infer<typeof roleSchema>;

export const selfSchema = z.object({
  id: z.int(),
  full_name: z.string(),
  /** The main one. */
  phone: z.string(),
  email: z.nullable(z.string()),
  description: z.string(),
  avatar_url: z.nullable(z.string()),
  user_type_id: userTypeSchema,
  created_at: z.string(),
});
export type Self = z.infer<typeof selfSchema>;

/** What others may see of a user. */
export interface Person {
  id: number;
  name: string;
  avatar_url: string | null;
  description: string;
  user_type_id: Self['user_type_id'];
  joined_at: string;
}

export const loginInfoSchema = z.object({
  roles: z.array(roleSchema),
  user_type_id: userTypeSchema,
  unread_messages: z.int(),
  unread_notifications: z.int(),
});
export type LoginInfo = z.infer<typeof loginInfoSchema>;

/** What logging in or registering answers. */
export const credentialSchema = z.object({ token: z.string(), phone: z.string() });
export type Credential = z.infer<typeof credentialSchema>;
