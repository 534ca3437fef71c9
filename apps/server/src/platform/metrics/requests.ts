import { SECOND_MS } from '@chophien/domain';
import type { Context as HonoContext } from 'hono';
import { createMiddleware } from 'hono/factory';
import { routePath } from 'hono/route';
import { Counter, Histogram, type Registry } from 'prom-client';
import type { AppEnv } from '../http/visit';

const BUCKET_SECONDS = [0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Never the path itself, or any visitor could add series without end. */
function routeOf(c: HonoContext<AppEnv>): string {
  const pattern = routePath(c);
  if (pattern === '/api/*') return c.var.visit.callPattern ?? pattern;
  if (pattern !== '/*') return pattern;
  if (c.req.method !== 'GET' && c.req.method !== 'HEAD') return 'other';

  const isPage =
    c.res.headers.get('Content-Type')?.includes('html') || c.res.headers.has('Location');
  return isPage ? 'page' : 'file';
}

/** Counts and times each request until its answer begins. */
export function measureRequests(registry: Registry) {
  const requests = new Counter({
    name: 'chophien_http_requests_total',
    help: 'Requests answered',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'chophien_http_request_duration_seconds',
    help: 'Time until an answer begins',
    labelNames: ['method', 'route'],
    buckets: BUCKET_SECONDS,
    registers: [registry],
  });

  return createMiddleware<AppEnv>(async (c, next) => {
    const started = performance.now();
    await next();

    // Node refuses all but a fixed list of methods.
    const labels = { method: c.req.method, route: routeOf(c) };
    requests.inc({ ...labels, status: c.res.status });
    durations.observe(labels, (performance.now() - started) / SECOND_MS);
  });
}
