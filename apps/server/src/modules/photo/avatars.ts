import { AVATAR_SIZE, type Photo } from '@chophien/domain';
import { and, eq, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { convertSquare } from './convert';
import { keepPhoto, removePhotosOf } from './photos';
import { photos } from './tables';

const avatarsOf = (userId: number) => and(eq(photos.user_id, userId), eq(photos.kind, 'avatar'));

/** Keeps the middle square of a picture. */
export async function storeAvatar(
  context: Context,
  user_id: number,
  content: Buffer,
): Promise<Photo> {
  return keepPhoto(context, { user_id, kind: 'avatar' }, await convertSquare(content, AVATAR_SIZE));
}

export async function ownsAvatar({ db }: Context, userId: number, id: string): Promise<boolean> {
  return (await db().$count(photos, and(avatarsOf(userId), eq(photos.id, id)))) > 0;
}

export function removeAvatarsExcept(context: Context, userId: number, id: string | null) {
  return removePhotosOf(
    context,
    userId,
    and(avatarsOf(userId), id ? ne(photos.id, id) : undefined),
  );
}
