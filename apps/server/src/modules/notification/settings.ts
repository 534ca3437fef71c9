import {
  changeSettings,
  defaultSettings,
  isAlwaysOn,
  SENT_KINDS,
  type SettingsChange,
  type UserSettings,
} from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { userSettings } from './tables';

export async function getSettings({ db }: Context, userId: number): Promise<UserSettings> {
  const [row] = await db().select().from(userSettings).where(eq(userSettings.user_id, userId));
  return changeSettings(defaultSettings(), row?.choices ?? {});
}

function assertAllowed({ notifications = [] }: SettingsChange): void {
  for (const { kind, in_app, email } of notifications) {
    if (!SENT_KINDS.includes(kind)) {
      throw brokenRule('setting_unavailable', 'Loại thông báo này chưa có cài đặt.');
    }
    if (isAlwaysOn(kind) && (in_app === false || email === false)) {
      throw brokenRule('setting_locked', 'Thông báo bảo mật luôn bật để bảo vệ tài khoản của bạn.');
    }
  }
}

export function saveSettings(context: Context, user_id: number, change: SettingsChange) {
  assertAllowed(change);
  return context.transaction(async () => {
    await lockUser(context, user_id);
    const choices = changeSettings(await getSettings(context, user_id), change);
    await context
      .db()
      .insert(userSettings)
      .values({ user_id, choices })
      .onConflictDoUpdate({ target: userSettings.user_id, set: { choices } });
    return choices;
  });
}
