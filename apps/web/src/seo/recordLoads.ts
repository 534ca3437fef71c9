import { type ApiClient, type Call, createPreloader, type Preload } from '@chophien/api';
import * as z from 'zod/mini';

/** The first answer that a page preloaded from a call, if it did. */
export type Loaded = <Output extends z.ZodMiniType>(
  call: Call<z.ZodMiniObject, Output>,
) => z.output<Output> | undefined;

/** A preloader that remembers, so that a page's head is made without loading anything twice. */
export function recordLoads(client: ApiClient) {
  const { seeds, preload: load } = createPreloader(client);
  const answers = new Map<Call, unknown>();

  const preload: Preload = async (call, input) => {
    const seed = await load(call, input);
    if ('data' in seed && !answers.has(call)) answers.set(call, seed.data);
    return seed;
  };
  const loaded: Loaded = (call) =>
    answers.has(call) ? z.parse(call.output, answers.get(call)) : undefined;

  return { seeds, preload, loaded };
}
