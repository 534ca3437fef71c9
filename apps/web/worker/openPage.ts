import { OFFLINE_SHELL_PATH } from '@chophien/domain';
import type { RouteHandlerCallbackOptions } from 'workbox-core';
import { matchPrecache } from 'workbox-precaching';
import { NetworkOnly } from 'workbox-strategies';

const impatiently = new NetworkOnly({ networkTimeoutSeconds: 8 });
const patiently = new NetworkOnly();

/** A second try at this address waits for as long as it takes, or a slow page could never open. */
let lastMissed: string | undefined;

/** Every page comes from the server. The shell stands in only when no answer comes. */
export async function openPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  const { url } = options.request;
  const strategy = url === lastMissed ? patiently : impatiently;
  lastMissed = undefined;
  try {
    return await strategy.handle(options);
  } catch {
    lastMissed = url;
    return (await matchPrecache(OFFLINE_SHELL_PATH)) ?? Response.error();
  }
}
