import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { isOwn, present } from './queries';
import { getSettings } from './settings';
import { notifications, toldKeys, userSettings } from './tables';

export const notificationPersonalData: PersonalData = {
  async export(context, userId) {
    const rows = await context
      .db()
      .select()
      .from(notifications)
      .where(isOwn(userId))
      .orderBy(notifications.id);
    return { settings: await getSettings(context, userId), notifications: rows.map(present) };
  },

  async erase({ db }, userId) {
    for (const table of [notifications, toldKeys, userSettings]) {
      await db().delete(table).where(eq(table.user_id, userId));
    }
  },
};
