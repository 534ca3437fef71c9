import {
  idSchema,
  listOf,
  notificationSchema,
  pagingShape,
  SUGGESTED_DESCRIPTION,
  settingsChangeSchema,
  textSchema,
  userSettingsSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getNotifications = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/get-notifications',
  summary: 'Own notifications, newest first, with the number of unread ones',
  access: 'user',
  input: z.object({ ...pagingShape(), unread_only: z._default(z.boolean(), false) }),
  output: z.extend(listOf(notificationSchema), { unread: z.int() }),
});

export const readNotification = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/read-message',
  summary: 'Open a notification and mark it read',
  access: 'user',
  owns: { field: 'id', kind: 'notification' },
  input: z.object({ id: idSchema }),
  output: notificationSchema,
});

export const readAllNotifications = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/read-all-messages',
  summary: 'Mark all notifications read, or with `up_to_id` all but those that came after it',
  access: 'user',
  input: z.object({ up_to_id: z.optional(idSchema) }),
  output: z.object({}),
});

export const deleteNotification = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/users/delete-message',
  summary: 'Delete a notification',
  access: 'user',
  owns: { field: 'id', kind: 'notification' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const getUserSettings = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/settings',
  summary: 'Notification and privacy settings, and whether this site sends mail',
  access: 'user',
  input: z.object({}),
  output: z.extend(userSettingsSchema, { sends_mail: z.boolean() }),
});

export const changeUserSettings = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/setting',
  summary: 'Change the settings that are named, and answer them all',
  access: 'user',
  input: settingsChangeSchema,
  output: userSettingsSchema,
});

export const suggestDescriptions = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/open-ai/self-description',
  summary: 'Suggest profile descriptions; `source` says whether a model wrote them',
  access: 'user',
  input: z.object({
    keywords: z.optional(
      textSchema({ label: 'Từ khóa', min: 0, max: SUGGESTED_DESCRIPTION.maxKeywordsLength }),
    ),
  }),
  output: z.object({ items: z.array(z.string()), source: z.enum(['ai', 'template']) }),
});
