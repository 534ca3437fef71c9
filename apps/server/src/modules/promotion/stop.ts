import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { followPeriods, lockListing } from './flags';
import { movePeriod, periodsOf } from './periods';
import { type PeriodRow, servicePeriods } from './tables';

async function change({ db }: Context, id: number, changes: Partial<PeriodRow>): Promise<void> {
  await db().update(servicePeriods).set(changes).where(eq(servicePeriods.id, id));
}

/** What waited behind a stopped period moves up, so that its buyer is left with no gap. */
async function closeGaps(context: Context, stopped: PeriodRow[], kept: PeriodRow[]) {
  const now = context.now();
  for (const period of kept.filter(({ starts_at }) => starts_at.getTime() > now)) {
    const freed = stopped
      .filter((each) => each.service_id === period.service_id && each.starts_at < period.starts_at)
      .reduce((sum, each) => sum + +each.ends_at - Math.max(now, +each.starts_at), 0);
    if (freed > 0) await movePeriod(context, period, period.starts_at.getTime() - freed);
  }
}

/** Ends the chosen periods of a listing now. Answers those that had time left, as they were. */
export function stopPeriods(
  context: Context,
  listingId: number,
  isChosen: (period: PeriodRow) => boolean,
): Promise<PeriodRow[]> {
  return context.transaction(async () => {
    await lockListing(context, listingId);
    const now = new Date(context.now());
    const unfinished = (await periodsOf(context, listingId)).filter(({ ends_at }) => ends_at > now);
    const stopped = unfinished.filter(isChosen);

    for (const { id, starts_at } of stopped) {
      await change(context, id, {
        starts_at: starts_at < now ? starts_at : now,
        ends_at: now,
        stopped_at: now,
        due_at: now,
        main_days: 0,
      });
    }
    await closeGaps(
      context,
      stopped,
      unfinished.filter((period) => !isChosen(period)),
    );
    await followPeriods(context, listingId);
    return stopped;
  });
}

/** Ends all that an invoice paid for or earned, on any listing. Its days then earn no reward. */
export async function stopPeriodsOfInvoice(context: Context, invoiceId: number): Promise<void> {
  const isOfInvoice = eq(servicePeriods.invoice_id, invoiceId);
  const rows = await context
    .db()
    .selectDistinct({ id: servicePeriods.listing_id })
    .from(servicePeriods)
    .where(isOfInvoice)
    .orderBy(servicePeriods.listing_id);

  for (const { id } of rows) {
    await stopPeriods(context, id, ({ invoice_id }) => invoice_id === invoiceId);
  }
  await context.db().update(servicePeriods).set({ main_days: 0 }).where(isOfInvoice);
}
