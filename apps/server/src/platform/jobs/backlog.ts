import { sql } from 'drizzle-orm';
import type { Context } from '../context';

const count = (where: string) => sql.raw(`count(*) filter (where ${where})`).mapWith(Number);

const IS_DUE = `state < 'active' and start_after <= now()`;

/** The state of the queue. It keeps time by the database's clock, so this does too. */
export async function readBacklog({ db }: Context) {
  const [queue] = await db()
    .select({
      waiting: count(IS_DUE),
      running: count(`state = 'active'`),
      retrying: count(`state = 'retry'`),
      failed: count(`state = 'failed'`),
      oldestSeconds: sql
        .raw(`coalesce(extract(epoch from now() - min(start_after) filter (where ${IS_DUE})), 0)`)
        .mapWith(Number),
    })
    .from(
      sql`(select state, start_after from pgboss.job
        union all select state, start_after from pgboss.archive where state = 'failed') as jobs`,
    );
  if (!queue) throw new Error('The queue could not be counted');
  return queue;
}
