import { OTP_TYPE } from '@chophien/domain';
import { eq, lte } from 'drizzle-orm';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { assistantHandlers } from '../assistant';
import { canSend } from '../delivery';
import { findNotification, listNotifications, markRead, removeNotification } from './queries';
import { getSettings, saveSettings } from './settings';
import { notifications } from './tables';

export const notificationHandlers = {
  ...assistantHandlers,

  getNotifications: (page, context) => listNotifications(context, context.user.id, page),

  async readNotification({ id }, context) {
    await markRead(context, context.user.id, eq(notifications.id, id));
    return found(await findNotification(context, id));
  },

  async readAllNotifications({ up_to_id }, context) {
    const seen = up_to_id === undefined ? undefined : lte(notifications.id, up_to_id);
    await markRead(context, context.user.id, seen);
    return {};
  },

  async deleteNotification({ id }, context) {
    await removeNotification(context, context.user.id, id);
    return {};
  },

  async getUserSettings(_input, context) {
    const settings = await getSettings(context, context.user.id);
    return { ...settings, sends_mail: canSend(context.settings, OTP_TYPE.email) };
  },

  changeUserSettings: (change, context) => saveSettings(context, context.user.id, change),
} satisfies Partial<Handlers>;
