import { shinglesOf, textKeysOf } from '@chophien/domain';
import { asc, desc, inArray, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findHashes, hashKeysOf } from '../photo';
import type { ScreenedContent } from './content';
import { prints } from './tables';

/** So that a text or a picture which thousands of listings share costs no more than a rare one. */
const MOST_PER_KEY = 10;

type Printed = Pick<ScreenedContent, 'title' | 'body' | 'photo_ids'> & { id: number };

const integers = (values: number[]) => sql`${`{${values.join(',')}}`}::integer[]`;

/** The keys of these listings, as two columns. It reads photo files, which may take a while. */
export async function computePrints(context: Context, rows: Printed[]) {
  const hashes = await findHashes(
    context,
    rows.flatMap(({ photo_ids }) => photo_ids),
  );
  return rows.flatMap((row) => {
    const ofPhotos = row.photo_ids.flatMap((id) => hashKeysOf(hashes.get(id)?.hash ?? ''));
    const keys = new Set([...textKeysOf(shinglesOf(row)), ...ofPhotos]);
    return [...keys].map((key) => ({ key, listing_id: row.id }));
  });
}

export async function addPrints({ db }: Context, rows: (typeof prints.$inferInsert)[]) {
  if (rows.length === 0) return;
  const keys = integers(rows.map(({ key }) => key));
  const ids = integers(rows.map(({ listing_id }) => listing_id));
  await db()
    .insert(prints)
    .select(sql`select * from unnest(${keys}, ${ids})`)
    .onConflictDoNothing();
}

export async function removePrints({ db }: Context, listingIds: number[]) {
  await db().delete(prints).where(inArray(prints.listing_id, listingIds));
}

/** Ids of listings that share any of the keys. */
export async function findSharing({ db }: Context, keys: number[], prefer: 'oldest' | 'newest') {
  if (keys.length === 0) return [];

  const sharing = db()
    .select({ id: prints.listing_id })
    .from(prints)
    .where(sql`${prints.key} = wanted.key`)
    .orderBy((prefer === 'oldest' ? asc : desc)(prints.listing_id))
    .limit(MOST_PER_KEY)
    .as('sharing');
  const rows = await db()
    .selectDistinct({ id: sharing.id })
    .from(sql`unnest(${integers(keys)}) as wanted(key)`)
    .crossJoinLateral(sharing);
  return rows.map(({ id }) => id);
}
