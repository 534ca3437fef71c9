import { changeUserSettings, getUserSettings, useCall, useClient, useRefresh } from '@chophien/api';
import {
  changeSettings,
  dataOf,
  mapRemote,
  type SettingsChange,
  toFailure,
} from '@chophien/domain';
import { NotificationSettingsScreen } from '@chophien/ui';
import { useRef, useState } from 'react';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';

/** A switch moves at once, and moves back if it cannot be saved. */
function useSettings() {
  const { toasts } = useRuntime();
  const client = useClient();
  const refresh = useRefresh();
  const loaded = useCall(getUserSettings, {});
  const [changes, setChanges] = useState<SettingsChange[]>([]);
  const lastSave = useRef(Promise.resolve());

  async function save(change: SettingsChange) {
    try {
      await client.load(changeUserSettings, change);
      toasts.show({ tone: 'positive', message: 'Đã lưu cài đặt.' });
      void refresh(getUserSettings, {});
    } catch (error) {
      setChanges((all) => all.filter((each) => each !== change));
      toasts.show({ tone: 'critical', message: toFailure(error).message });
    }
  }

  return {
    settings: mapRemote(loaded, (data) => ({ ...data, ...changes.reduce(changeSettings, data) })),
    onChange(change: SettingsChange) {
      setChanges((all) => [...all, change]);
      // One after another, so that the last of two quick taps is the one that stays.
      lastSave.current = lastSave.current.then(() => save(change));
    },
  };
}

export function Component() {
  usePageMeta({ title: 'Cài đặt thông báo' });
  const email = dataOf(useSession().self)?.email ?? null;
  return <NotificationSettingsScreen {...useSettings()} email={email} />;
}
