import * as z from 'zod/mini';
import { NOTIFICATION_KINDS } from './kinds';

const kindSchema = z.enum(NOTIFICATION_KINDS);

export const notificationSchema = z.object({
  id: z.int(),
  kind: kindSchema,
  title: z.string(),
  body: z.string(),
  /** The path of its subject on this site. */
  url: z.string(),
  is_read: z.boolean(),
  created_at: z.iso.datetime(),
});
export type UserNotification = z.infer<typeof notificationSchema>;

const choiceSchema = z.object({ kind: kindSchema, in_app: z.boolean(), email: z.boolean() });
export type NotificationChoice = z.infer<typeof choiceSchema>;

export const userSettingsSchema = z.object({
  notifications: z.array(choiceSchema),
  /** Whether people without an account may write about the user's listings. */
  guest_messages: z.boolean(),
});
export type UserSettings = z.infer<typeof userSettingsSchema>;

/** Only what is named changes, so two devices cannot undo each other's choices. */
export const settingsChangeSchema = z.object({
  notifications: z.optional(
    z
      .array(z.partial(choiceSchema, { in_app: true, email: true }))
      .check(z.maxLength(NOTIFICATION_KINDS.length)),
  ),
  guest_messages: z.optional(z.boolean()),
});
export type SettingsChange = z.infer<typeof settingsChangeSchema>;
