import type { Context } from '../context';

export interface Job<Data = void> {
  /** Stored with each queued job, so it must not change once released. */
  name: string;
  /** Five cron fields in Vietnam time. A scheduled job gets no data. */
  cron?: string;
  /** Throw to be tried again later. A crash can repeat a run, so a repeat must do no harm. */
  run(context: Context, data: Data): Promise<unknown>;
}

/** `Data` is plain JSON. List the job in the server's jobs.ts, or nothing will run it. */
export function defineJob<Data = void>(job: Job<Data>): Job<Data> {
  return job;
}
