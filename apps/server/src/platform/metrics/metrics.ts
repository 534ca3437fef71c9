import { Hono } from 'hono';
import { Registry } from 'prom-client';
import type { OpenContext } from '../context';
import { listenOn } from '../http/listen';
import type { AppEnv } from '../http/visit';
import type { Job } from '../jobs';
import { measureJobs, measureProcess } from './process';
import { measureRequests } from './requests';
import { measureSite, type ReadFigures } from './site';

export function createMetrics(context: OpenContext, jobs: Job<unknown>[], read: ReadFigures) {
  const registry = new Registry();
  measureProcess(registry, context);

  return {
    countRequests: measureRequests(registry),
    /** Give these to the worker. */
    jobs: measureJobs(registry, jobs),
    /** In Prometheus's text format. */
    async scrape(): Promise<string> {
      const own = await registry.metrics();
      return `${own}\n${await (await measureSite(context, read)).metrics()}`;
    },
  };
}

export type Metrics = ReturnType<typeof createMetrics>;

/** On a port of their own, so that no proxy of the site can publish them. */
export function serveMetrics(metrics: Metrics, { port, host }: { port: number; host: string }) {
  const app = new Hono<AppEnv>().get('/metrics', async (c) =>
    c.text(await metrics.scrape(), 200, { 'Content-Type': Registry.PROMETHEUS_CONTENT_TYPE }),
  );
  return listenOn(app, { port, host, prefix: 'METRICS_' });
}
