import { desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listingEvents } from '../lifecycle';

/** It does not say which member of staff acted. */
export async function historyOf(
  { db }: Context,
  listingId: number,
  { limit, offset }: { limit: number; offset: number },
) {
  const { id, kind, note, created_at, listing_id } = listingEvents;
  const rows = await db()
    .select({ id, kind, note, created_at })
    .from(listingEvents)
    .where(eq(listing_id, listingId))
    .orderBy(desc(created_at), desc(id))
    .limit(limit)
    .offset(offset);

  return {
    items: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
    total: await db().$count(listingEvents, eq(listing_id, listingId)),
  };
}
