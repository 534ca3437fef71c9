import type { ScreeningFlag } from '@chophien/domain';
import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { ScreenedContent } from './content';
import { addPrints, computePrints, removePrints } from './prints';
import { screenings } from './tables';

/** Keeps the flags for staff, and the prints by which later listings are compared with this one. */
export async function recordScreening(
  context: Context,
  listingId: number,
  content: ScreenedContent,
  flags: ScreeningFlag[],
): Promise<void> {
  const rows = await computePrints(context, [{ ...content, id: listingId }]);
  const screening = { flags, screened_at: new Date(context.now()) };

  await context.transaction(async () => {
    await context
      .db()
      .insert(screenings)
      .values({ listing_id: listingId, ...screening })
      .onConflictDoUpdate({ target: screenings.listing_id, set: screening });
    await removePrints(context, [listingId]);
    await addPrints(context, rows);
  });
}

/** For listings that are gone for good. */
export async function forgetListings(context: Context, ids: number[]): Promise<void> {
  await context.db().delete(screenings).where(inArray(screenings.listing_id, ids));
  await removePrints(context, ids);
}

/** After an approval, so that the same words do not hold back the next edit. A take-down withdraws it. */
export async function settleFlaggedWords({ db }: Context, listingId: number, isApproved: boolean) {
  const which = eq(screenings.listing_id, listingId);
  const [row] = await db().select().from(screenings).where(which);
  if (!row) return;

  const excerpts = row.flags.flatMap((flag) => (flag.kind === 'banned_word' ? flag.excerpt : []));
  const accepted = isApproved ? [...new Set([...row.accepted, ...excerpts])] : [];
  await db().update(screenings).set({ accepted }).where(which);
}
