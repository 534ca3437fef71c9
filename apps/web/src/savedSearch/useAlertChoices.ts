import { getSavedSearches, updateSavedSearch, useClient, useRefresh } from '@chophien/api';
import { type AlertFrequency, toFailure } from '@chophien/domain';
import { useRef, useState } from 'react';
import { useRuntime } from '../runtime/runtime';

/** Alert settings that show at once and are sent in order. One that fails springs back. */
export function useAlertChoices() {
  const client = useClient();
  const refresh = useRefresh();
  const { toasts } = useRuntime();
  const [unsent, setUnsent] = useState<{ id: number; alert: AlertFrequency }[]>([]);
  const queue = useRef(Promise.resolve());

  async function send(choice: (typeof unsent)[number]) {
    try {
      await client.load(updateSavedSearch, choice);
      await refresh(getSavedSearches, {});
    } catch (error) {
      toasts.show({ tone: 'critical', message: toFailure(error).message });
    }
    setUnsent((choices) => choices.filter((each) => each !== choice));
  }

  return {
    alertOf: (id: number) => unsent.findLast((choice) => choice.id === id)?.alert,
    choose(id: number, alert: AlertFrequency) {
      const choice = { id, alert };
      setUnsent((choices) => [...choices, choice]);
      queue.current = queue.current.then(() => send(choice));
    },
  };
}
