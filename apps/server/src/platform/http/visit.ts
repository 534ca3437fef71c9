import { randomUUID } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { createMiddleware } from 'hono/factory';
import { expandIPv6 } from 'hono/utils/ipaddr';
import type { Context } from '../context';
import type { Log } from '../log';

/** What is known of a request before it is routed. */
export interface Visit {
  address: string;
  userAgent?: string;
  /** Its lines carry the request's id. */
  log: Log;
  /** The route of the last call made for this request, with its parameters by name. */
  callPattern?: string;
}

export interface AppEnv {
  /** `peer` is the address at the other end of the socket. */
  Bindings: { peer?: string } | undefined;
  Variables: { visit: Visit };
}

/** Some proxies add the client's port, which would make each connection a new client. */
const WITH_PORT = /^(?:([\d.]+)|\[(.+)\])(?::\d+)?$/;

/** A client can write any `X-Forwarded-For`, so only what our own proxies appended is believed. */
function clientAddress(peer: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = [...(forwardedFor?.split(',') ?? []), peer];
  const hop = hops[Math.max(0, hops.length - 1 - proxies)] ?? peer;
  const address = hop
    .trim()
    .replace(WITH_PORT, '$1$2')
    .replace(/^::ffff:(?=\d+\.)/i, '');
  if (!isIPv6(address)) return address;

  // One IPv6 subscriber holds a whole /64.
  return expandIPv6(address.toLowerCase()).split(':').slice(0, 4).join(':');
}

const PROXY_ID = /^[\w.:=-]{1,128}$/;

/** A trusted proxy's id is kept, so that one search finds a request in both logs. */
function requestId(given: string | undefined, proxies: number): string {
  return proxies > 0 && given && PROXY_ID.test(given) ? given : randomUUID();
}

/** Asked for every few seconds, so only their failures are worth a line. */
const PROBES = ['/healthz', '/readyz'];

/** Gives a request its id and logs its outcome: never its query, headers or body. */
export function recordVisit({ settings, log }: Context) {
  return createMiddleware<AppEnv>(async (c, next) => {
    const started = performance.now();
    const id = requestId(c.req.header('X-Request-Id'), settings.trustedProxies);
    const visit = {
      address: clientAddress(
        c.env?.peer ?? '',
        c.req.header('X-Forwarded-For'),
        settings.trustedProxies,
      ),
      userAgent: c.req.header('User-Agent'),
      log: log.child({ request_id: id }),
    };
    c.set('visit', visit);

    await next();

    c.header('X-Request-Id', id);
    const ms = Math.round(performance.now() - started);
    const level = c.res.ok && PROBES.includes(c.req.path) ? 'debug' : 'info';
    visit.log[level](
      { method: c.req.method, path: c.req.path, status: c.res.status, ms },
      'Request',
    );
  });
}
