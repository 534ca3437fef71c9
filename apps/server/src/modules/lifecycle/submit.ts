import { firstStanding } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { isSuspended, lockUser } from '../account';
import { type ListingRow, listings, type NewListing, toColumns } from '../listing';
import { recordScreening, screenListing } from '../screening';
import { indexListings } from '../search';
import { recordEvent } from './events';
import { hasRoomFor, quotaExceeded } from './quota';
import { columnsOf } from './standing';

/**
 * Screens and stores a post: a clean one goes live, and a flagged one waits for staff. Past the
 * free quota it is refused, or with `beyondQuota` kept hidden until it is paid for.
 */
export function submitListing(
  context: Context,
  listing: NewListing,
  { actorId, beyondQuota = false }: { actorId: number; beyondQuota?: boolean },
): Promise<ListingRow> {
  return context.transaction(async () => {
    await lockUser(context, listing.user_id);
    const hasRoom = await hasRoomFor(context, listing);
    if (!hasRoom && !beyondQuota) throw quotaExceeded(listing.category_id);

    const flags = await screenListing(context, listing);
    const now = context.now();
    const standing = firstStanding(flags.length > 0, {
      now,
      hasRoom,
      isSuspended: await isSuspended(context, listing.user_id),
    });
    const [inserted] = await context
      .db()
      .insert(listings)
      .values({ ...toColumns(listing), ...columnsOf(standing, now) })
      .returning();
    const row = found(inserted);

    await recordScreening(context, row.id, listing, flags);
    await recordEvent(context, row.id, { kind: 'post', actorId });
    if (row.state === 'waiting') await recordEvent(context, row.id, { kind: 'flag' });
    if (row.hidden_reason === 'unpaid') await recordEvent(context, row.id, { kind: 'lapse' });
    await indexListings(context, [row]);
    return row;
  });
}
