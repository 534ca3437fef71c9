import { and, eq, gt, lte, max, ne, notExists } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { listings } from '../listing';
import { addPrints, computePrints } from './prints';
import { printProgress, screenings } from './tables';

const BATCH_SIZE = 100;
const BATCHES_PER_RUN = 50;
const ONLY_ROW = 1;

function loadUnprinted({ db }: Context, afterId: number, lastId: number) {
  const { id, title, body, photo_ids } = listings;
  const screened = db().select().from(screenings).where(eq(screenings.listing_id, id));
  return db()
    .select({ id, title, body, photo_ids })
    .from(listings)
    .where(
      and(gt(id, afterId), lte(id, lastId), ne(listings.state, 'deleted'), notExists(screened)),
    )
    .orderBy(id)
    .limit(BATCH_SIZE);
}

async function printBatch(context: Context, rows: Awaited<ReturnType<typeof loadUnprinted>>) {
  const computed = await computePrints(context, rows);
  const screened_at = new Date(context.now());

  await context.transaction(async () => {
    // A listing that was edited meanwhile has its row, and newer prints than these.
    const claimed = await context
      .db()
      .insert(screenings)
      .values(rows.map(({ id }) => ({ listing_id: id, flags: [], screened_at })))
      .onConflictDoNothing()
      .returning({ id: screenings.listing_id });
    const ids = new Set(claimed.map(({ id }) => id));
    await addPrints(
      context,
      computed.filter(({ listing_id }) => ids.has(listing_id)),
    );
  });
}

/** Answers the id up to which it came. */
async function printBetween(context: Context, afterId: number, lastId: number): Promise<number> {
  let reached = afterId;
  for (let batch = 0; batch < BATCHES_PER_RUN; batch += 1) {
    const rows = await loadUnprinted(context, reached, lastId);
    const last = rows.at(-1);
    if (!last) return lastId;
    await printBatch(context, rows);
    reached = last.id;
  }
  return reached;
}

/** Lets new listings be compared with those that were never screened: older and imported ones. */
export const printOlderListings = defineJob({
  name: 'print-older-listings',
  cron: '*/5 * * * *',
  async run(context) {
    const { db } = context;
    const [progress = { settled_id: 0, seen_id: 0 }] = await db().select().from(printProgress);
    const [newest] = await db()
      .select({ id: max(listings.id) })
      .from(listings);
    const seen_id = newest?.id ?? 0;

    const reached = await printBetween(context, progress.settled_id, seen_id);
    const next = { settled_id: Math.min(reached, progress.seen_id), seen_id };
    await db()
      .insert(printProgress)
      .values({ id: ONLY_ROW, ...next })
      .onConflictDoUpdate({ target: printProgress.id, set: next });
  },
});

export const screeningJobs = [printOlderListings];
