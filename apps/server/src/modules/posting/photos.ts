import type { FieldErrors } from '@chophien/domain';
import { and, arrayOverlaps, eq } from 'drizzle-orm';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { listings } from '../listing';
import { ownsPhotos } from '../photo';

/** What is wrong with the photos that a posting adds. Those of an agent will become its member's. */
export async function checkPhotos(
  context: RequestContext<Caller>,
  sellerId: number,
  ids: string[],
): Promise<FieldErrors> {
  const { user, db } = context;
  if (!(await ownsPhotos(context, [user.id, sellerId], ids))) {
    return { images: 'Có ảnh không còn trong tài khoản của bạn. Bạn hãy tải ảnh đó lên lại.' };
  }
  if (sellerId === user.id || ids.length === 0) return {};

  const usesThem = and(eq(listings.user_id, user.id), arrayOverlaps(listings.photo_ids, ids));
  return (await db().$count(listings, usesThem)) > 0
    ? { images: 'Có ảnh đang dùng cho tin của chính bạn. Bạn hãy tải ảnh đó lên lại cho tin này.' }
    : {};
}
