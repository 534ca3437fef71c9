import { randomUUID } from 'node:crypto';
import type { Photo } from '@chophien/domain';
import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { convertPhoto } from './convert';
import { photoKey, photoUrl } from './media';
import { photos } from './tables';

const PHOTO_ID = /^[\da-f-]{36}$/;

function toPhoto(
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
  const { width, height, files } = await convertPhoto(content, options.widths);
  const id = randomUUID();
  await Promise.all(
    files.map((file) => context.storage.put(photoKey(id, file.width), file.content)),
  );

  const widths = files.map((file) => file.width);
  const row = { id, user_id, widths, width, height, created_at: new Date(context.now()) };
  await context.db().insert(photos).values(row);
  return toPhoto(context, row);
}

export async function findPhotos(context: Context, ids: string[]): Promise<Map<string, Photo>> {
  if (ids.length === 0) return new Map();
  const rows = await context.db().select().from(photos).where(inArray(photos.id, ids));
  return new Map(rows.map((row) => [row.id, toPhoto(context, row)]));
}

export async function ownsPhotos({ db }: Context, userId: number, ids: string[]): Promise<boolean> {
  if (!ids.every((id) => PHOTO_ID.test(id))) return false;
  const owned = await db().$count(photos, and(eq(photos.user_id, userId), inArray(photos.id, ids)));
  return owned === new Set(ids).size;
}
