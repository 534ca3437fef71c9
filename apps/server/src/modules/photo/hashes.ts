import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { photoKey } from './media';
import { hashPicture, PLAIN_HASH } from './perceptualHash';
import { photos } from './tables';

export interface HashedPhoto {
  id: string;
  hash: string;
  created_at: Date;
}

async function hashStored({ db, storage, log }: Context, id: string, width: number) {
  try {
    const content = await storage.get(photoKey(id, width));
    if (!content) return PLAIN_HASH;
    const hash = await hashPicture(content);
    await db().update(photos).set({ hash }).where(eq(photos.id, id));
    return hash;
  } catch (error) {
    // One damaged file must stop neither a post nor the job that reads all of them.
    log.warn({ error, photo_id: id }, 'A photo could not be hashed');
    return PLAIN_HASH;
  }
}

/** Perceptual hashes by photo id. Each is computed from the smallest file when it is first needed. */
export async function findHashes(context: Context, ids: string[]) {
  const hashed = new Map<string, HashedPhoto>();
  if (ids.length === 0) return hashed;

  const rows = await context
    .db()
    .select()
    .from(photos)
    .where(inArray(photos.id, [...new Set(ids)]));
  for (const { id, hash, widths, created_at } of rows) {
    const known = hash ?? (await hashStored(context, id, Math.min(...widths)));
    hashed.set(id, { id, hash: known, created_at });
  }
  return hashed;
}
