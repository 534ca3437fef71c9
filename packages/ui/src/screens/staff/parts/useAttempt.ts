import type { Failure } from '@chophien/domain';
import { useState } from 'react';

/** The progress of a dialog's one action. The dialog closes when it succeeds. */
export function useAttempt(onClose: () => void) {
  const [progress, setProgress] = useState<{ busy: boolean; failure: Failure | null }>({
    busy: false,
    failure: null,
  });

  async function attempt(action: () => Promise<Failure | null>) {
    if (progress.busy) return;
    setProgress({ busy: true, failure: null });
    const failure = await action();
    setProgress({ busy: false, failure });
    if (!failure) onClose();
  }

  return { ...progress, attempt };
}
