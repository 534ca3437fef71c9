import type { ListingEventKind } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { listingEvents } from './tables';

export interface ListingEventInput {
  kind: ListingEventKind;
  /** The user who did it; leave it out for the site itself. */
  actorId?: number;
  /** In Vietnamese, for the seller. */
  note?: string;
}

/** Adds a line to a listing's history. */
export async function recordEvent(
  { db, now }: Context,
  listing_id: number,
  { kind, actorId, note }: ListingEventInput,
): Promise<void> {
  await db()
    .insert(listingEvents)
    .values({ listing_id, kind, actor_id: actorId, note, created_at: new Date(now()) });
}

/** Dated when each term ended, however much later that was noticed. */
export async function recordExpiries({ db }: Context, rows: { id: number; expires_at: Date }[]) {
  const kind: ListingEventKind = 'expire';
  await db()
    .insert(listingEvents)
    .values(rows.map(({ id, expires_at }) => ({ listing_id: id, kind, created_at: expires_at })));
}
