import {
  advanceListing,
  LIFECYCLE_FAILURE_CODE,
  type ListingMove,
  listingStatusRefusal,
} from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { isSuspended } from '../account';
import { type ListingRow, listings } from '../listing';
import { indexListings } from '../search';
import { type ListingEventInput, recordEvent, recordExpiries } from './events';
import { hasRoomFor, quotaExceeded } from './quota';
import { columnsOf, standingOf, statusOf } from './standing';

interface Details extends Omit<ListingEventInput, 'kind'> {
  /** Other columns that change with the move. */
  changes?: Partial<Omit<ListingRow, 'id'>>;
}

export async function saveColumns({ db }: Context, id: number, columns: Details['changes'] = {}) {
  const [saved] = await db().update(listings).set(columns).where(eq(listings.id, id)).returning();
  return found(saved);
}

/** Makes a move on a locked row, or refuses it. The caller then tells search, once for all rows. */
export async function storeMove(
  context: Context,
  row: ListingRow,
  move: ListingMove,
  { changes, ...event }: Details = {},
): Promise<ListingRow> {
  const now = context.now();
  const category_id = changes?.category_id ?? row.category_id;
  const hasRoom = await hasRoomFor(context, { ...row, category_id });

  const next = advanceListing(standingOf(row), move, {
    now,
    hasRoom,
    isSuspended: move.action !== 'restore' && (await isSuspended(context, row.user_id)),
  });
  if (next === 'no_room') throw quotaExceeded(category_id);
  if (next === 'not_allowed') {
    throw brokenRule(LIFECYCLE_FAILURE_CODE.notAllowed, listingStatusRefusal(statusOf(row, now)));
  }

  const saved = await saveColumns(context, row.id, {
    ...changes,
    ...columnsOf(next, now),
    ...(next.expires_at > row.expires_at && { is_reminded: false }),
  });

  // The expiry job will no longer find it, so its history would skip this.
  if (row.state === 'active' && statusOf(row, now) === 'expired')
    await recordExpiries(context, [row]);
  await recordEvent(context, row.id, { kind: move.action, ...event });
  if (
    move.action !== 'lapse' &&
    saved.hidden_reason === 'unpaid' &&
    row.hidden_reason !== 'unpaid'
  ) {
    await recordEvent(context, row.id, { kind: 'lapse' });
  }
  return saved;
}

export async function applyMove(
  context: Context,
  row: ListingRow,
  move: ListingMove,
  details?: Details,
): Promise<ListingRow> {
  const saved = await storeMove(context, row, move, details);
  await indexListings(context, [saved]);
  return saved;
}
