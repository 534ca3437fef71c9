import { desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type SavedSearchRow, savedSearches } from './tables';

/** The last saved first. */
export function listSearches({ db }: Context, userId: number): Promise<SavedSearchRow[]> {
  return db()
    .select()
    .from(savedSearches)
    .where(eq(savedSearches.user_id, userId))
    .orderBy(desc(savedSearches.id));
}

/** Holds the row until the transaction ends, so that no alert is made from it meanwhile. */
export async function lockSearch({ db }: Context, id: number): Promise<SavedSearchRow | undefined> {
  const [row] = await db()
    .select()
    .from(savedSearches)
    .where(eq(savedSearches.id, id))
    .for('update');
  return row;
}

export async function changeSearch({ db }: Context, id: number, change: Partial<SavedSearchRow>) {
  const [row] = await db()
    .update(savedSearches)
    .set(change)
    .where(eq(savedSearches.id, id))
    .returning();
  return row;
}
