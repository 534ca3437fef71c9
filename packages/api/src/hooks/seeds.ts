import { type Failure, toFailure } from '@chophien/domain';
import type { ApiClient } from '../client/client';
import { callBody, callUrl } from '../client/request';
import type { Call, InputOf, OutputOf } from '../contract/call';

/** Answers that the server loaded while rendering a page, by their SWR keys. */
export type Seeds = Record<string, { data: unknown } | { failure: Failure }>;

export function callKey(call: Call, input: object): string {
  return `${call.method} ${callUrl(call, input)} ${callBody(call, input) ?? ''}`;
}

export type Preload = <C extends Call>(
  call: C,
  input: InputOf<C>,
) => Promise<{ data: OutputOf<C> } | { failure: Failure }>;

/** Loads calls on the server and collects them, so that `useCall` finds them already answered. */
export function createPreloader(client: ApiClient): { seeds: Seeds; preload: Preload } {
  const seeds: Seeds = {};
  return {
    seeds,
    async preload(call, input) {
      const seed = await client.load(call, input).then(
        (data) => ({ data }),
        (error: unknown) => ({ failure: toFailure(error) }),
      );
      seeds[callKey(call, input)] = seed;
      return seed;
    },
  };
}
