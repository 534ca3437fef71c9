import { inArray, lt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { DOCUMENT_VERSION } from './documents/document';
import { sweepDocuments } from './documents/sweep';
import { indexListings } from './documents/write';
import { parse } from './language';
import { searchDocuments } from './tables';

export { reindexAll } from './documents/rebuild';

const BATCH_SIZE = 250;

function reindexBatch(context: Context): Promise<number> {
  const { db } = context;
  return context.transaction(async () => {
    const outdated = db()
      .select({ id: searchDocuments.listing_id })
      .from(searchDocuments)
      .where(lt(searchDocuments.version, DOCUMENT_VERSION))
      .limit(BATCH_SIZE);
    const rows = await db()
      .select()
      .from(listings)
      .where(inArray(listings.id, outdated))
      .orderBy(listings.id)
      .for('no key update');
    await indexListings(context, rows);
    return rows.length;
  });
}

/** Rebuilds the documents that an earlier release made, a few at a time. Answers how many. */
export async function reindexOutdated(context: Context): Promise<number> {
  let total = 0;
  for (let count = await reindexBatch(context); count > 0; count = await reindexBatch(context)) {
    total += count;
  }
  return total;
}

/** Does before the first search what it would otherwise get wrong or wait for. */
export async function prepareSearch(context: Context): Promise<void> {
  const count = await reindexOutdated(context);
  if (count > 0) context.log.info({ count }, 'Rebuilt outdated search documents');
  await sweepDocuments(context);
  parse({});
}
