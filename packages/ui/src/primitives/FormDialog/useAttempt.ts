import type { Failure } from '@chophien/domain';
import { useState } from 'react';

/** Settles with why it failed, or with null once there is nothing more to do. */
export type Attempt = Promise<Failure | null>;

/** The progress of one action, which cannot be started twice. `onDone` follows its success. */
export function useAttempt(onDone?: () => void) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function attempt(action: () => Attempt) {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    const outcome = await action();
    setBusy(false);
    setFailure(outcome);
    if (!outcome) onDone?.();
  }

  return { busy, failure, attempt };
}
