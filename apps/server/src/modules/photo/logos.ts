import type { Photo } from '@chophien/domain';
import { and, eq, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { convertLogo } from './convert';
import { photoUrl } from './media';
import { keepPhoto, removePhotosOf } from './photos';
import { photos } from './tables';

const LOGO_SIZE = 256;

const isLogo = () => eq(photos.kind, 'logo');

export const logoUrl = (context: Context, id: string) => photoUrl(context, id, LOGO_SIZE);

export async function storeLogo(
  context: Context,
  user_id: number,
  content: Buffer,
): Promise<Photo> {
  return keepPhoto(context, { user_id, kind: 'logo' }, await convertLogo(content, LOGO_SIZE));
}

export async function ownsLogo({ db }: Context, userId: number, id: string): Promise<boolean> {
  return (
    (await db().$count(photos, and(eq(photos.user_id, userId), isLogo(), eq(photos.id, id)))) > 0
  );
}

/** Files cannot be rolled back, so do this last. */
export function removeLogosExcept(context: Context, userId: number, ids: string[]) {
  return removePhotosOf(context, userId, and(isLogo(), notInArray(photos.id, ids)));
}
