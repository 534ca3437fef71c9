import { eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { collections } from './tables';

/** Whether a listing is in a collection. None is in one that does not exist. */
export function isInCollection(listingId: SQLWrapper, collectionId: number): SQL {
  const ids = sql`select ${collections.listing_ids} from ${collections} where ${collections.id} = ${collectionId}`;
  return sql`${listingId} = any(coalesce((${ids}), '{}'))`;
}

export async function findCollectionTitle({ db }: Context, id: number) {
  const [row] = await db()
    .select({ title: collections.title })
    .from(collections)
    .where(eq(collections.id, id));
  return row?.title;
}
