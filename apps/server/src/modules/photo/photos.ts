import { randomUUID } from 'node:crypto';
import type { Photo } from '@chophien/domain';
import { and, eq, gt, inArray, lt, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { removeFiles } from '../../platform/removeFiles';
import { type Converted, convertPhoto } from './convert';
import { photoKey, photoUrl } from './media';
import { photos } from './tables';

const PHOTO_ID = /^[\da-f-]{36}$/;

export function toPhoto(
  context: Context,
  { id, widths, width, height }: typeof photos.$inferInsert,
): Photo {
  const sources =
    widths.length > 1 ? widths.map((each) => `${photoUrl(context, id, each)} ${each}w`) : [];
  return { id, url: photoUrl(context, id, width), srcset: sources.join(', '), width, height };
}

/** Checks, converts and keeps a JPEG, PNG or GIF. `widths` replaces the usual sizes. */
export async function storePhoto(
  context: Context,
  user_id: number,
  content: Buffer,
  options: { widths?: readonly number[] } = {},
): Promise<Photo> {
  return keepPhoto(
    context,
    { user_id, kind: 'listing' },
    await convertPhoto(content, options.widths),
  );
}

export async function keepPhoto(
  context: Context,
  owner: Pick<typeof photos.$inferSelect, 'user_id' | 'kind'>,
  { width, height, files }: Converted,
): Promise<Photo> {
  const id = randomUUID();
  await Promise.all(
    files.map((file) => context.storage.put(photoKey(id, file.width), file.content)),
  );

  const widths = files.map((file) => file.width);
  const row = { ...owner, id, widths, width, height, created_at: new Date(context.now()) };
  await context.db().insert(photos).values(row);
  return toPhoto(context, row);
}

export async function findPhotos(context: Context, ids: string[]): Promise<Map<string, Photo>> {
  if (ids.length === 0) return new Map();
  const rows = await context.db().select().from(photos).where(inArray(photos.id, ids));
  return new Map(rows.map((row) => [row.id, toPhoto(context, row)]));
}

export async function ownsPhotos(
  { db }: Context,
  owners: number | number[],
  ids: string[],
): Promise<boolean> {
  if (!ids.every((id) => PHOTO_ID.test(id))) return false;
  const owned = await db().$count(
    photos,
    and(
      inArray(photos.user_id, [owners].flat()),
      eq(photos.kind, 'listing'),
      inArray(photos.id, ids),
    ),
  );
  return owned === new Set(ids).size;
}

/** Those of them that `fromId` owns will from now on stay or go with the other account. */
export async function givePhotos({ db }: Context, ids: string[], fromId: number, toId: number) {
  if (fromId === toId) return;
  await db()
    .update(photos)
    .set({ user_id: toId })
    .where(and(eq(photos.user_id, fromId), inArray(photos.id, ids)));
}

/** Listing photos uploaded before `time`, by id, after `afterId`. Start with an empty one. */
export async function findPhotosBefore(
  { db }: Context,
  time: Date,
  afterId: string,
  limit: number,
) {
  return db()
    .select({ id: photos.id, user_id: photos.user_id })
    .from(photos)
    .where(and(eq(photos.kind, 'listing'), lt(photos.created_at, time), gt(photos.id, afterId)))
    .orderBy(photos.id)
    .limit(limit);
}

async function removeWhere(context: Context, which: SQL | undefined) {
  const removed = await context.db().delete(photos).where(which).returning();
  const keys = removed.flatMap(({ id, widths }) => widths.map((width) => photoKey(id, width)));
  await removeFiles(context, keys);
}

/** Files cannot be rolled back, so do this last. */
export function removePhotos(context: Context, ids: string[]) {
  return removeWhere(context, inArray(photos.id, ids));
}

/** A user's photos, or `which` of them. Do this last too. */
export function removePhotosOf(context: Context, userId: number, which?: SQL) {
  return removeWhere(context, and(eq(photos.user_id, userId), which));
}
