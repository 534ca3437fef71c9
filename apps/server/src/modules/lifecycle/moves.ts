import { listingAllows, type OwnerAction } from '@chophien/domain';
import type { Context } from '../../platform/context';
import type { ListingRow } from '../listing';
import { applyMove } from './apply';
import { withListing } from './lock';
import { statusOf } from './standing';

export function actOnListing(
  context: Context,
  id: number,
  action: OwnerAction,
  actorId: number,
): Promise<ListingRow> {
  return withListing(context, id, (row) => applyMove(context, row, { action }, { actorId }));
}

/** The paid move to the top. It refuses a listing that is not live. */
export function pushListing(context: Context, id: number): Promise<ListingRow> {
  return withListing(context, id, (row) => applyMove(context, row, { action: 'push' }));
}

/** Makes the term last at least until then. It never moves the listing up. */
export function extendTerm(
  context: Context,
  id: number,
  until: Date | number,
): Promise<ListingRow> {
  const move = { action: 'extend', until: new Date(until) } as const;
  return withListing(context, id, async (row) =>
    move.until > row.expires_at && listingAllows(statusOf(row, context.now()), move.action)
      ? applyMove(context, row, move)
      : row,
  );
}
