import { eq } from 'drizzle-orm';
import { countUnmatchedTransfers, deposits } from './modules/payment';
import { readBacklog } from './platform/jobs';
import type { ReadFigures } from './platform/metrics';

const figure = (name: string, value: number, help: string) => ({ name, value, help });

/** What the metrics tell of the whole site. */
export const readFigures: ReadFigures = async (context) => {
  const jobs = await readBacklog(context);
  const pending = await context.db().$count(deposits, eq(deposits.status, 'pending'));
  const unmatched = await countUnmatchedTransfers(context);

  return [
    figure('chophien_jobs_waiting', jobs.waiting, 'Jobs that are due and not started'),
    figure('chophien_jobs_oldest_wait_seconds', jobs.oldestSeconds, 'The longest of their waits'),
    figure('chophien_jobs_running', jobs.running, 'Jobs that a server has taken'),
    figure('chophien_jobs_retrying', jobs.retrying, 'Jobs that failed and will be tried again'),
    figure('chophien_jobs_failed', jobs.failed, 'Jobs that failed for good in the last 7 days'),
    figure('chophien_payments_pending', pending, 'Top-ups that wait for their money'),
    figure('chophien_payments_unmatched', unmatched, 'Money received that waits for staff'),
  ];
};
