import { FailureError, isTransient, toFailure } from '@chophien/domain';
import { createContext, type ReactNode, use, useState } from 'react';
import { type Cache, SWRConfig, type SWRConfiguration } from 'swr';
import type { ApiClient } from '../client/client';
import type { Seeds } from './seeds';

interface Api {
  client: ApiClient;
  /** Keys that were seeded and not yet shown. They need no second request. */
  fresh: Set<string>;
}

const ApiContext = createContext<Api | null>(null);

export interface ApiProviderProps {
  client: ApiClient;
  /** Read once, on mounting. */
  seeds?: Seeds;
  children: ReactNode;
}

function seededCache(seeds: Seeds): Cache {
  return new Map(
    Object.entries(seeds).map(([key, seed]) => [
      key,
      'data' in seed ? seed : { error: new FailureError(seed.failure) },
    ]),
  );
}

/** Gives the hooks a client and a cache of their own. A new `key` starts a new cache. */
export function ApiProvider({ client, seeds = {}, children }: ApiProviderProps) {
  const [api] = useState(() => ({ client, fresh: new Set(Object.keys(seeds)) }));
  const [swr] = useState<SWRConfiguration & { provider: () => Cache }>(() => ({
    provider: () => seededCache(seeds),
    revalidateOnFocus: false,
    shouldRetryOnError: (error) => isTransient(toFailure(error)),
    errorRetryCount: 3,
    // Short, so that a page opened right after a change shows that change.
    dedupingInterval: 200,
  }));

  return (
    <ApiContext value={api}>
      <SWRConfig value={swr}>{children}</SWRConfig>
    </ApiContext>
  );
}

export function useApi(): Api {
  const api = use(ApiContext);
  if (!api) throw new Error('API hooks need an <ApiProvider> above them');
  return api;
}

export function useClient(): ApiClient {
  return useApi().client;
}
