import { Counter, collectDefaultMetrics, Gauge, type Registry } from 'prom-client';
import type { OpenContext } from '../context';
import type { Job } from '../jobs';

/** What is true of this process alone. */
export function measureProcess(registry: Registry, { pool, live }: OpenContext): void {
  collectDefaultMetrics({ register: registry });

  function gauge(name: string, help: string, read: () => number) {
    new Gauge({
      name,
      help,
      registers: [registry],
      collect() {
        this.set(read());
      },
    });
  }

  gauge('chophien_live_streams', 'Open streams of live events', live.countStreams);
  if (!pool) return;
  gauge('chophien_pool_open', 'Open database connections', () => pool.totalCount);
  gauge('chophien_pool_busy', 'Connections in use', () => pool.totalCount - pool.idleCount);
  gauge('chophien_pool_waiting', 'Queries that wait for a connection', () => pool.waitingCount);
}

/** The same jobs, with their runs counted. */
export function measureJobs(registry: Registry, jobs: Job<unknown>[]): Job<unknown>[] {
  const runs = new Counter({
    name: 'chophien_job_runs_total',
    help: 'Runs of background jobs',
    labelNames: ['name', 'outcome'],
    registers: [registry],
  });

  return jobs.map((job) => ({
    ...job,
    async run(context, data) {
      let outcome = 'failed';
      try {
        await job.run(context, data);
        outcome = 'done';
      } finally {
        runs.inc({ name: job.name, outcome });
      }
    },
  }));
}
