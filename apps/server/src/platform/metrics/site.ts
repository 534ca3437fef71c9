import { SECOND_MS } from '@chophien/domain';
import { Gauge, Registry } from 'prom-client';
import type { Context } from '../context';
import { within } from '../within';

/** Well under Prometheus's usual 10 s, so that the other figures arrive during an outage. */
const PATIENCE_MS = 3 * SECOND_MS;

interface Figure {
  name: string;
  help: string;
  value: number;
}

/** Figures from the database, which are the same on every server. */
export type ReadFigures = (context: Context) => Promise<Figure[]>;

/** Read anew for each scrape. Without the database they are left out, rather than stale or zero. */
export async function measureSite(context: Context, read: ReadFigures): Promise<Registry> {
  const figures = await within(PATIENCE_MS, read(context)).catch((error: unknown) => {
    context.log.warn({ error }, 'The metrics in the database could not be read');
    return undefined;
  });
  const up = { name: 'chophien_database_up', help: 'Whether it answered', value: figures ? 1 : 0 };

  const registry = new Registry();
  for (const { name, help, value } of [up, ...(figures ?? [])]) {
    new Gauge({ name, help, registers: [registry] }).set(value);
  }
  return registry;
}
