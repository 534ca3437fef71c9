import { and, eq, gt, lt, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { DOCUMENT_VERSION, indexListings } from './document';
import { parse } from './language';
import { searchDocuments, searchWords } from './tables';

const BATCH_SIZE = 250;

async function reindex(context: Context, where?: SQL): Promise<number> {
  const reindexAfter = (lastId: number) =>
    context.transaction(async () => {
      const rows = await context
        .db()
        .select()
        .from(listings)
        .leftJoin(searchDocuments, eq(searchDocuments.listing_id, listings.id))
        .where(and(gt(listings.id, lastId), where))
        .orderBy(listings.id)
        .limit(BATCH_SIZE)
        .for('share', { of: listings });
      const batch = rows.map((row) => row.listings);
      await indexListings(context, batch);
      return batch;
    });

  let total = 0;
  let lastId: number | undefined = 0;
  while (lastId !== undefined) {
    const rows = await reindexAfter(lastId);
    total += rows.length;
    lastId = rows.at(-1)?.id;
  }
  return total;
}

/** Rebuilds every search document and the vocabulary. Answers how many documents. */
export async function reindexAll(context: Context): Promise<number> {
  await context.db().delete(searchWords);
  return reindex(context);
}

/** Rebuilds the documents that an earlier release made. Answers how many. */
export function reindexOutdated(context: Context): Promise<number> {
  return reindex(context, lt(searchDocuments.version, DOCUMENT_VERSION));
}

/** Does before the first search what it would otherwise get wrong or wait for. */
export async function prepareSearch(context: Context): Promise<void> {
  const count = await reindexOutdated(context);
  if (count > 0) context.log.info({ count }, 'Rebuilt outdated search documents');
  parse({});
}
