import { getThread, useClient } from '@chophien/api';
import {
  type Failure,
  isTransient,
  type Remote,
  retryDelay,
  type Thread,
  toFailure,
  withLatest,
  withOlder,
} from '@chophien/domain';
import { useEffect, useMemo, useState } from 'react';
import { useRuntime } from '../runtime/runtime';
import { inTurn } from './inTurn';
import { useLive } from './useLive';

/** What is known of each conversation that this page has opened. */
type Known = Record<number, { thread?: Thread; failure?: Failure; failures?: number }>;

/** A conversation's messages, kept live. With a null id nothing is loaded. */
export function useThread(id: number | null) {
  const client = useClient();
  const { toasts } = useRuntime();
  const [known, setKnown] = useState<Known>({});
  const [loadingOlder, setLoadingOlder] = useState(false);
  const { thread, failure, failures = 0 } = (id && known[id]) || {};

  const refresh = useMemo(
    () =>
      inTurn(async () => {
        if (id === null) return;
        try {
          const latest = await client.load(getThread, { id });
          setKnown((all) => ({ ...all, [id]: { thread: withLatest(all[id]?.thread, latest) } }));
        } catch (error) {
          setKnown((all) => ({
            ...all,
            [id]: { ...all[id], failure: toFailure(error), failures: (all[id]?.failures ?? 0) + 1 },
          }));
        }
      }),
    [client, id],
  );

  useEffect(() => void refresh(), [refresh]);
  useLive((event) => {
    if (event.type === 'notification') return;
    return event.type !== 'conversation' || event.id === id ? refresh() : undefined;
  });

  // No second event will come for a message whose loading failed.
  useEffect(() => {
    if (!failure || !isTransient(failure)) return;
    const timer = setTimeout(refresh, retryDelay(failures));
    return () => clearTimeout(timer);
  }, [failure, failures, refresh]);

  async function onLoadOlder() {
    if (id === null || !thread) return;
    setLoadingOlder(true);
    try {
      const page = await client.load(getThread, { id, before: thread.messages[0]?.number });
      setKnown((all) => ({
        ...all,
        [id]: { ...all[id], thread: withOlder(all[id]?.thread ?? thread, page) },
      }));
    } catch (error) {
      toasts.show({ tone: 'critical', message: toFailure(error).message });
    }
    setLoadingOlder(false);
  }

  let remote: Remote<Thread> = { status: 'loading' };
  if (thread && (!failure || isTransient(failure))) remote = { status: 'ready', data: thread };
  else if (failure) remote = { status: 'error', failure, retry: refresh };
  return { thread: remote, loadingOlder, onLoadOlder };
}
