import type { Failure } from '@chophien/domain';
import { useState } from 'react';

/** Settles with why it failed, or with null once there is nothing more to do. */
export type Attempt = Promise<Failure | null>;

export function useAttempt(onDone?: () => void) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function run(start: () => Attempt) {
    if (busy) return;
    setBusy(true);
    const outcome = await start();
    setBusy(false);
    setFailure(outcome);
    if (!outcome) onDone?.();
  }

  return { busy, failure, run };
}
