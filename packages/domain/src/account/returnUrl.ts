import { PATH } from '../site/constants';
import { toUrl } from '../text/url';

const NOT_A_DESTINATION: string[] = [PATH.login, PATH.register, PATH.logout, PATH.forgotPassword];

/** Stands for this site, so that a path can be resolved without knowing the host. */
const HERE = 'https://here.invalid';

/**
 * Where a `returnUrl` may lead: a path on this site, or an address on a sibling site.
 * Anything else leads home.
 */
export function safeReturnUrl(
  returnUrl: string | null,
  { origin = HERE, siblings = [] }: { origin?: string; siblings?: readonly string[] } = {},
): string {
  const url = returnUrl ? toUrl(returnUrl, origin) : null;
  if (!url || !/^https?:$/.test(url.protocol)) return PATH.home;

  if (url.origin !== origin) {
    const known = siblings.some((site) => toUrl(site)?.origin === url.origin);
    return known ? url.href : PATH.home;
  }
  // A browser would read a path that starts with two slashes as another host.
  const page = url.pathname.toLowerCase().replace(/\/$/, '');
  if (url.pathname.startsWith('//') || NOT_A_DESTINATION.includes(page)) return PATH.home;
  return url.pathname + url.search + url.hash;
}

/** A page's address with the place to come back to. */
export function withReturnUrl(path: string, returnUrl: string): string {
  return returnUrl === PATH.home ? path : `${path}?${new URLSearchParams({ returnUrl })}`;
}
