import { dataOf } from '@chophien/domain';
import { useSyncExternalStore } from 'react';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { unsentMessagesOf } from './unsentMessages';

/** The account's unsent messages. The page renders again whenever any tab changes them. */
export function useUnsent() {
  const { storage } = useRuntime();
  const self = dataOf(useSession().self);
  if (!self) throw new Error('Unsent messages need a page that requires a login');

  const unsent = unsentMessagesOf(storage, self.id);
  useSyncExternalStore(storage.subscribe, unsent.version);
  return unsent;
}
