import type { Failure } from '@chophien/domain';
import { useState } from 'react';
import type { Outcome } from './inboxProps';

/** Keeps a dialog open and busy until its action has succeeded. */
export function useAttempt(onDone: () => void) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function attempt(action: () => Outcome) {
    if (busy) return;
    setBusy(true);
    const outcome = await action();
    setBusy(false);
    setFailure(outcome);
    if (!outcome) onDone();
  }

  return { busy, failure, attempt };
}
