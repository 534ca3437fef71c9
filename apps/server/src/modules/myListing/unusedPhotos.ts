import { DAY_MS } from '@chophien/domain';
import { arrayOverlaps, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { articles, banners, notices } from '../content';
import { listings } from '../listing';
import { findPhotosBefore, removePhotos } from '../photo';

/** A draft lives in its writer's browser, so only time tells that its photos are abandoned. */
const GRACE_DAYS = 60;
const BATCH = 500;

const PHOTO_ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

/** The pictures of banners, and any that an article or a notice links to. */
async function usedByEditors({ db }: Context): Promise<string[]> {
  const pictures = await db().select({ id: banners.photo_id }).from(banners);
  const used = pictures.flatMap(({ id }) => id ?? []);

  for (const table of [articles, notices]) {
    const texts = await db()
      .select({ body: table.body })
      .from(table)
      .where(sql`${table.body} ~ ${PHOTO_ID}`);
    used.push(...texts.flatMap(({ body }) => body.match(new RegExp(PHOTO_ID, 'g')) ?? []));
  }
  return used;
}

/** In any state: a deleted listing holds its photos until it is emptied. */
async function usedByListings({ db }: Context, ids: string[]): Promise<string[]> {
  const rows = await db()
    .select({ photo_ids: listings.photo_ids })
    .from(listings)
    .where(arrayOverlaps(listings.photo_ids, ids));
  return rows.flatMap(({ photo_ids }) => photo_ids);
}

/** Avatars are of another kind, and are never looked at. */
export async function removeUnusedPhotos(context: Context): Promise<void> {
  const before = new Date(context.now() - GRACE_DAYS * DAY_MS);
  let afterId: string | undefined = '';

  while (afterId !== undefined) {
    const batch = await findPhotosBefore(context, before, afterId, BATCH);
    const ids: string[] = batch.map(({ id }) => id);
    if (ids.length === 0) return;

    const listed = new Set(await usedByListings(context, ids));
    const unlisted = ids.filter((id) => !listed.has(id));
    if (unlisted.length > 0) {
      const edited = new Set(await usedByEditors(context));
      await removePhotos(
        context,
        unlisted.filter((id) => !edited.has(id)),
      );
    }
    afterId = ids.at(-1);
  }
}
