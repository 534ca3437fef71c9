import { type Failure, toFailure } from '@chophien/domain';
import { useRuntime } from '../runtime/runtime';

/** Waits for a change, reloads what it touched whether or not it worked, and says that it is done. */
export function useChange(refresh?: () => Promise<unknown>) {
  const { toasts } = useRuntime();

  return async (change: Promise<unknown>, done: string): Promise<Failure | null> => {
    const failure = await change.then(() => null, toFailure);
    await refresh?.();
    if (!failure) toasts.show({ tone: 'positive', message: done });
    return failure;
  };
}
