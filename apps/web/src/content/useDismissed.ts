import { STORAGE_KEY } from '@chophien/domain';
import { useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { useRuntime } from '../runtime/runtime';

const KEY = STORAGE_KEY.dismissedNotices;
const REMEMBERED = 100;

/** The ids of the notices that this browser has closed; null until storage can be read. */
export function useDismissed() {
  const { storage } = useRuntime();
  const stored = useSyncExternalStore(
    storage.subscribe,
    () => storage.readText(KEY),
    () => undefined,
  );
  const read = () => storage.readJson(KEY, z.array(z.int())) ?? [];

  return {
    dismissed: stored === undefined ? null : read(),
    dismiss: (id: number) => storage.writeJson(KEY, [...read(), id].slice(-REMEMBERED)),
  };
}
