import type { LiveEvent } from '@chophien/domain';
import { useEffect, useEffectEvent } from 'react';
import { useRuntime } from '../runtime/runtime';

/** Hears the account's live events. On `catchUp`, anything may have changed. */
export function useLive(listener: (event: LiveEvent) => unknown) {
  const { live } = useRuntime();
  const onEvent = useEffectEvent(listener);
  useEffect(() => live.subscribe((event) => onEvent(event)), [live]);
}
