import { PATH } from '@chophien/domain';
import { useCallback } from 'react';
import { useNavigate } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';

/** Gives the function that reports a finished change, and returns to the profile. */
export function useFinish() {
  const { toasts } = useRuntime();
  const navigate = useNavigate();

  return useCallback(
    (message: string) => {
      toasts.show({ tone: 'positive', message });
      void navigate(PATH.profile, { replace: true });
    },
    [toasts, navigate],
  );
}
