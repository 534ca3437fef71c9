import { openSavedSearch, useClient } from '@chophien/api';
import { FAILURE_CODE, PATH, toFailure } from '@chophien/domain';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';

/** Follows `?open=`, which the list and the alerts link to. Answers whether it is doing so. */
export function useOpening(): boolean {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const { toasts } = useRuntime();
  const client = useClient();
  const id = Number(query.get('open')) || null;

  const open = useEffectEvent(async (id: number, left: AbortSignal) => {
    const { url, failure } = await client.load(openSavedSearch, { id }).then(
      ({ url }) => ({ url, failure: null }),
      (error: unknown) => ({ url: PATH.savedSearches, failure: toFailure(error) }),
    );
    if (left.aborted) return;
    if (failure) {
      const isGone = failure.code === FAILURE_CODE.notFound;
      toasts.show({
        tone: 'critical',
        message: isGone ? 'Tìm kiếm này không còn trong danh sách của bạn.' : failure.message,
      });
    }
    // It replaces this address, or Back would open the search again.
    void navigate(url, { replace: true });
  });

  useEffect(() => {
    const leaving = new AbortController();
    if (id !== null) void open(id, leaving.signal);
    return () => leaving.abort();
  }, [id]);
  return id !== null;
}
