import { and, eq, lte, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { defineJob } from '../../../platform/jobs';
import { searchCounters, searchDocuments } from '../tables';
import { DOCUMENT_VERSION } from './document';
import { noChanges, removeDocuments, saveChanges } from './write';

const BATCH_SIZE = 2000;

function sweepBatch(context: Context): Promise<number> {
  const { listing_id, expires_at, version } = searchDocuments;
  return context.transaction(async () => {
    const expired = context
      .db()
      .select({ listing_id })
      .from(searchDocuments)
      .where(and(lte(expires_at, new Date(context.now())), eq(version, DOCUMENT_VERSION)))
      .limit(BATCH_SIZE)
      .for('update', { skipLocked: true });

    const changes = noChanges();
    const count = await removeDocuments(
      context,
      sql`${listing_id} = any(array${expired})`,
      changes,
    );
    await saveChanges(context, changes);
    return count;
  });
}

/** No answer depends on it: searches pass over expired documents, and counts subtract them. */
export async function sweepDocuments(context: Context): Promise<void> {
  while ((await sweepBatch(context)) === BATCH_SIZE);

  await context.db().execute(sql`
    delete from ${searchCounters} where ctid = any(array(
      select ctid from ${searchCounters} where total = 0 for update skip locked))`);
}

export const searchJobs = [
  defineJob({ name: 'search-sweep', cron: '*/5 * * * *', run: sweepDocuments }),
];
