import { type Banner, type BannerPage, isSafeLink } from '@chophien/domain';
import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findPhotos } from '../photo';
import { fillFrom } from './placeholders';
import { isRunning } from './schedule';
import { banners } from './tables';

const MOST_BANNERS = 10;

export async function listBanners(
  context: Context,
  slotId: number,
  page: BannerPage,
): Promise<Banner[]> {
  const rows = await context
    .db()
    .select()
    .from(banners)
    .where(
      and(eq(banners.page, page), eq(banners.slot_id, slotId), isRunning(banners, context.now())),
    )
    .orderBy(banners.position, desc(banners.starts_at), desc(banners.id))
    .limit(MOST_BANNERS);
  const photos = await findPhotos(
    context,
    rows.flatMap(({ photo_id }) => photo_id ?? []),
  );
  const fill = fillFrom(context.settings);

  return rows
    .filter(({ url }) => isSafeLink(url))
    .map(({ id, title, text, action, url, tone, photo_id }) => ({
      id,
      title: fill(title),
      text: fill(text),
      action: fill(action),
      url,
      tone,
      picture: photos.get(photo_id ?? '') ?? null,
    }));
}
