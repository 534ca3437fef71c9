import { BANNER_SLOT, type BannerForm } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { getImportAccountId } from '../account';
import { banners } from '../content';
import { findPhotos, ownsPhotos, photos } from '../photo';
import {
  claimVersion,
  type Editing,
  firstStamp,
  latestFirst,
  nextStamp,
  type Page,
  type Revised,
  withEditors,
} from './revision';
import { presentShowing, toStoredShowing } from './showing';

async function present(context: Context, rows: (typeof banners.$inferSelect)[]) {
  const pictures = await findPhotos(
    context,
    rows.flatMap(({ photo_id }) => photo_id ?? []),
  );
  return (await withEditors(context, rows)).map((row) => ({
    ...row,
    ...presentShowing(context, row),
    picture: pictures.get(row.photo_id ?? '') ?? null,
  }));
}

async function readRow({ db }: Context, id: number) {
  return found((await db().select().from(banners).where(eq(banners.id, id)))[0]);
}

/** The site's own account takes the picture over, so that it outlives its uploader's account. */
async function adoptPicture(context: Editing, photoId: string | null): Promise<void> {
  if (photoId === null) return;
  const siteId = await getImportAccountId(context);
  if (await ownsPhotos(context, siteId, [photoId])) return;
  if (!(await ownsPhotos(context, context.user.id, [photoId]))) {
    throw brokenRule('photo_invalid', 'Không tìm thấy ảnh này. Bạn hãy tải lên lại.', 'photo_id');
  }
  await context.db().update(photos).set({ user_id: siteId }).where(eq(photos.id, photoId));
}

export async function listEditedBanners(context: Context, { limit, offset }: Page) {
  const rows = await context
    .db()
    .select()
    .from(banners)
    .orderBy(...latestFirst(banners))
    .limit(limit)
    .offset(offset);
  return { items: await present(context, rows), total: await context.db().$count(banners) };
}

export async function readEditedBanner(context: Context, id: number) {
  return found((await present(context, [await readRow(context, id)]))[0]);
}

export async function createBanner(context: Editing, form: BannerForm) {
  await adoptPicture(context, form.photo_id);
  const [created] = await context
    .db()
    .insert(banners)
    .values({
      ...form,
      ...toStoredShowing(context, form),
      slot_id: BANNER_SLOT.main,
      ...firstStamp(context),
    })
    .returning({ id: banners.id });
  return found(created);
}

export async function updateBanner(
  context: Editing,
  { id, version, ...form }: BannerForm & Revised,
) {
  await claimVersion(context, banners, { id, version });
  const before = await readRow(context, id);
  if (form.photo_id !== before.photo_id) await adoptPicture(context, form.photo_id);
  await context
    .db()
    .update(banners)
    .set({
      ...form,
      ...toStoredShowing(context, form, before.starts_at),
      ...nextStamp(context, banners),
    })
    .where(eq(banners.id, id));
  return { id };
}

export async function unpublishBanner(context: Editing, id: number) {
  const [row] = await context
    .db()
    .update(banners)
    .set({ starts_at: null, ...nextStamp(context, banners) })
    .where(eq(banners.id, id))
    .returning({ id: banners.id, title: banners.title });
  return found(row);
}
