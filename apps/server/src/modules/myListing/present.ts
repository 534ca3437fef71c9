import { type MyListing, undeleteDeadline } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { statusOf } from '../lifecycle';
import { type ListingRow, toSummary } from '../listing';
import { findPhotos } from '../photo';
import { figuresOf, NO_FIGURES } from '../tracking';

export async function presentMine(context: Context, rows: ListingRow[]): Promise<MyListing[]> {
  const now = context.now();
  const covers = await findPhotos(
    context,
    rows.flatMap(({ photo_ids }) => photo_ids.slice(0, 1)),
  );
  const figures = await figuresOf(
    context,
    rows.map(({ id }) => id),
  );

  return rows.map((row) => {
    const { photo_ids, deleted_at } = row;
    const cover = covers.get(photo_ids[0] ?? '') ?? null;
    return {
      ...toSummary({ ...row, image_count: photo_ids.length }, cover, now),
      status: statusOf(row, now),
      review_status: row.review_status,
      review_note: row.review_note,
      version: row.version,
      expires_at: row.was_live ? row.expires_at.toISOString() : null,
      undelete_until: deleted_at && new Date(undeleteDeadline(deleted_at)).toISOString(),
      figures: figures.get(row.id) ?? NO_FIGURES,
    };
  });
}

export async function presentOne(context: Context, row: ListingRow | undefined) {
  const [listing] = await presentMine(context, [found(row)]);
  return found(listing);
}
