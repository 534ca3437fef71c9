import type { Seeds, ServiceBases } from '@chophien/api';
import type { Site } from '../site/site';

export const ROOT_ID = 'root';
export const STATE_ID = 'page-state';

/** What the server rendered a page from. The browser hydrates from the same. */
export interface PageState {
  site: Site;
  seeds: Seeds;
  apiBases: ServiceBases;
  /** The server's time, in milliseconds. */
  now: number;
  /** Set in the empty page that the service worker keeps, which only the browser renders. */
  isShell?: true;
}

/** JSON in which no user's text can end the script element around it. */
export function embedJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
