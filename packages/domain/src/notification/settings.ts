import { isAlwaysOn, SENT_KINDS } from './kinds';
import type { NotificationChoice, SettingsChange, UserSettings } from './schemas';

export function defaultSettings(): UserSettings {
  return {
    notifications: SENT_KINDS.map((kind) => ({ kind, in_app: true, email: true })),
    guest_messages: true,
  };
}

function changeChoice(choice: NotificationChoice, changes: SettingsChange['notifications'] = []) {
  if (isAlwaysOn(choice.kind)) return choice;
  return changes
    .filter(({ kind }) => kind === choice.kind)
    .reduce<NotificationChoice>(
      (last, { kind, in_app = last.in_app, email = last.email }) => ({ kind, in_app, email }),
      choice,
    );
}

export function changeSettings(settings: UserSettings, change: SettingsChange): UserSettings {
  return {
    notifications: settings.notifications.map((each) => changeChoice(each, change.notifications)),
    guest_messages: change.guest_messages ?? settings.guest_messages,
  };
}
