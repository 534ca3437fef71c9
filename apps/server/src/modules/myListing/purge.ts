import { DAY_MS, UNDELETE_DAYS } from '@chophien/domain';
import { inArray, lte, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { emptyListings } from '../lifecycle';
import { listings } from '../listing';
import { forgetTracking } from '../tracking';

const BATCH = 200;

async function purgeBatch(context: Context): Promise<number> {
  const deadline = new Date(context.now() - UNDELETE_DAYS * DAY_MS);
  const due = await context
    .db()
    .select({ id: listings.id })
    .from(listings)
    .where(sql`state = 'deleted' and not is_emptied and ${lte(listings.deleted_at, deadline)}`)
    .limit(BATCH)
    .for('no key update', { skipLocked: true });

  const ids = due.map(({ id }) => id);
  await forgetTracking(context, ids);
  await emptyListings(context, inArray(listings.id, ids));
  return ids.length;
}

/** Empties the listings that can no longer be undeleted. Their photos go with the next clean-up. */
export async function purgeListings(context: Context): Promise<void> {
  while ((await context.transaction(() => purgeBatch(context))) === BATCH);
}
