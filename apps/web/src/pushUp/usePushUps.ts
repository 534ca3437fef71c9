import {
  getPushHistory,
  getPushStatus,
  pushUpNow,
  savePushSchedule,
  switchPushSchedule,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import type { Failure, PushTimes } from '@chophien/domain';
import { useState } from 'react';
import { useRuntime } from '../runtime/runtime';
import { useRequestIds } from '../runtime/useRequestIds';
import { useCardPages } from './useCardPages';

export function usePushUps(id: number, onPushed?: () => void) {
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const pages = useCardPages();
  const history = useCall(getPushHistory, { id, ...pages.window });
  const push = useAction(pushUpNow);
  const save = useAction(savePushSchedule);
  const toggle = useAction(switchPushSchedule);
  const [failure, setFailure] = useState<Failure | null>(null);
  const requestIds = useRequestIds();

  const reload = () =>
    Promise.all([refresh(getPushStatus, { id }), refresh(getPushHistory, { id, ...pages.window })]);

  return {
    status: useCall(getPushStatus, { id }),
    history,
    ...pages.turning(history),
    pushing: push.busy,
    failure,

    async onPush() {
      const outcome = await push.run({ id, request_id: requestIds.of(id) });
      setFailure(outcome.failure);
      if (outcome.data) {
        requestIds.settle(id);
        toasts.show({ tone: 'positive', message: 'Đã đẩy tin lên đầu.' });
        onPushed?.();
      }
      await reload();
    },

    async onSwitch(enabled: boolean) {
      setFailure((await toggle.run({ id, enabled })).failure);
      await reload();
    },

    async onSave({ days, hours }: PushTimes) {
      const outcome = await save.run({ id, days: [...days], hours: [...hours] });
      if (outcome.data) await reload();
      return outcome.failure;
    },
  };
}
