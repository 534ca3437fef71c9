import type { Failure } from '@chophien/domain';
import { useState } from 'react';
import { useRuntime } from '../runtime/runtime';

interface Outcome {
  busy: boolean;
  failure: Failure | null;
}

/** A screen's one dialog. `finish` closes it on success, and `reload`s the page's data either way. */
export function useEditing<Edit>(busy: boolean, reload: () => Promise<unknown>) {
  const { toasts } = useRuntime();
  const [edit, setEdit] = useState<Edit | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);

  function onEdit(next: Edit | null) {
    setFailure(null);
    setEdit(next);
  }

  async function finish(running: Promise<Outcome>, message: string) {
    const outcome = await running;
    if (outcome.busy) return;
    setFailure(outcome.failure);
    if (!outcome.failure) {
      setEdit(null);
      toasts.show({ tone: 'positive', message });
    }
    await reload();
  }

  return { editing: { edit, busy, failure, onEdit }, finish };
}
