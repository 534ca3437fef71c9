import { useCallback } from 'react';
import { useSWRConfig } from 'swr';
import type { Call, InputOf } from '../contract/call';
import { callKey } from './seeds';

/** Has `useCall` ask again. The last answer stays on show meanwhile. */
export function useRefresh() {
  const { mutate } = useSWRConfig();
  return useCallback(
    async <C extends Call>(call: C, input: InputOf<C>) => {
      await mutate(callKey(call, input));
    },
    [mutate],
  );
}
