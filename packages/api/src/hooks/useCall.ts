import { isTransient, type Remote, toFailure } from '@chophien/domain';
import { useEffect } from 'react';
import useSWR from 'swr';
import type { CallOptions } from '../client/client';
import type { Call, InputOf, OutputOf } from '../contract/call';
import { useApi } from './ApiProvider';
import { callKey } from './seeds';

/** Reads a call through SWR. With a null input nothing is sent, and it stays loading. */
export function useCall<C extends Call>(
  call: C,
  input: InputOf<C> | null,
  options?: Pick<CallOptions, 'token'>,
): Remote<OutputOf<C>> {
  const { client, fresh } = useApi();
  const key = input && callKey(call, input);
  const { data, error, isValidating, mutate } = useSWR(
    key,
    input && (() => client.load(call, input, options)),
    key && fresh.has(key) ? { revalidateOnMount: false } : undefined,
  );

  useEffect(() => {
    if (key) fresh.delete(key);
  }, [key, fresh]);

  const failure = error ? toFailure(error) : null;
  // An earlier answer outlives an outage, but not the news that the thing is gone.
  if (data !== undefined && (!failure || isTransient(failure))) return { status: 'ready', data };
  if (!failure || isValidating) return { status: 'loading' };
  return { status: 'error', failure, retry: () => void mutate() };
}
