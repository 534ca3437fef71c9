import type { ListingEventKind } from '@chophien/domain';
import { desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findPeople } from '../account';
import { listingEvents } from '../lifecycle';

const BY_STAFF: ListingEventKind[] = ['approve', 'reject'];

/** It names whoever else acted, the seller or an agent, but never a member of staff. */
export async function historyOf(
  context: Context,
  viewerId: number,
  listingId: number,
  { limit, offset }: { limit: number; offset: number },
) {
  const { db } = context;
  const { id, kind, note, created_at, listing_id, actor_id } = listingEvents;
  const rows = await db()
    .select({ id, kind, note, created_at, actor_id })
    .from(listingEvents)
    .where(eq(listing_id, listingId))
    .orderBy(desc(created_at), desc(id))
    .limit(limit)
    .offset(offset);

  const people = await findPeople(
    context,
    rows.flatMap((row) => row.actor_id ?? []),
  );
  const nameOf = (row: (typeof rows)[number]) =>
    row.actor_id === null || row.actor_id === viewerId || BY_STAFF.includes(row.kind)
      ? undefined
      : people.get(row.actor_id)?.name;

  return {
    items: rows.map((row) => ({
      ...row,
      actor_name: nameOf(row),
      created_at: row.created_at.toISOString(),
    })),
    total: await db().$count(listingEvents, eq(listing_id, listingId)),
  };
}
