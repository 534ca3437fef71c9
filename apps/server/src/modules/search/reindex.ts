import { gt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { indexListings } from './document';

const BATCH_SIZE = 250;

function reindexAfter(context: Context, lastId: number) {
  return context.transaction(async () => {
    const rows = await context
      .db()
      .select()
      .from(listings)
      .where(gt(listings.id, lastId))
      .orderBy(listings.id)
      .limit(BATCH_SIZE)
      .for('share');
    await indexListings(context, rows);
    return rows;
  });
}

/** Rebuilds every search document, as a change of names or terms requires. Answers how many. */
export async function reindexAll(context: Context): Promise<number> {
  let total = 0;
  let lastId: number | undefined = 0;
  while (lastId !== undefined) {
    const rows = await reindexAfter(context, lastId);
    total += rows.length;
    lastId = rows.at(-1)?.id;
  }
  return total;
}
