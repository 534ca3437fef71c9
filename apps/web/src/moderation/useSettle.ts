import {
  FAILURE_CODE,
  type Failure,
  LIFECYCLE_FAILURE_CODE,
  MODERATION_FAILURE_CODE,
} from '@chophien/domain';
import { useRuntime } from '../runtime/runtime';

const OVERTAKEN: readonly string[] = [
  MODERATION_FAILURE_CODE.alreadyDecided,
  LIFECYCLE_FAILURE_CODE.editConflict,
  LIFECYCLE_FAILURE_CODE.notAllowed,
  FAILURE_CODE.notFound,
];

/** Where a failure is shown: a dialog has room for it, and a lone button has not. */
type Place = 'dialog' | 'toast';

/**
 * Ends a staff action. When someone else was quicker, there is nothing to try again: it says so and
 * reloads, as after a success.
 */
export function useSettle(reload: () => Promise<unknown>) {
  const { toasts } = useRuntime();

  return async (
    action: Promise<{ busy: boolean; failure: Failure | null }>,
    done: string,
    place: Place,
  ) => {
    const { busy, failure } = await action;
    if (busy) {
      toasts.show({ tone: 'info', message: 'Thao tác trước chưa xong. Bạn hãy thử lại.' });
      return null;
    }
    if (failure && !OVERTAKEN.includes(failure.code)) {
      if (place === 'toast') toasts.show({ tone: 'critical', message: failure.message });
      return failure;
    }

    toasts.show(
      failure ? { tone: 'info', message: failure.message } : { tone: 'positive', message: done },
    );
    await reload();
    return null;
  };
}
