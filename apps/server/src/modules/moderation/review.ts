import {
  type ComparedListing,
  findCategory,
  type ListingReview,
  leafOf,
  type ScreeningFlag,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { listingEvents, statusOf } from '../lifecycle';
import { type ListingRow, leafIdOf, listings, presentDetail } from '../listing';
import { findPhotos } from '../photo';
import { digestReports } from './listingReports';
import { findSellerRecord } from './sellerRecord';

async function loadCompared(context: Context, flags: ScreeningFlag[]): Promise<ComparedListing[]> {
  const ids = flags.flatMap((flag) => ('listing_id' in flag ? flag.listing_id : []));
  if (ids.length === 0) return [];

  const rows = await context
    .db()
    .select({ row: listings, seller_name: users.full_name })
    .from(listings)
    .innerJoin(users, eq(users.id, listings.user_id))
    .where(inArray(listings.id, ids));
  const photoIds = flags.flatMap((flag) =>
    flag.kind === 'reused_photo' ? flag.other_photo_id : [],
  );
  const photos = await findPhotos(context, photoIds);

  return rows.map(({ row, seller_name }) => ({
    id: row.id,
    title: row.title,
    body: row.body,
    status: statusOf(row, context.now()),
    seller_id: row.user_id,
    seller_name,
    images: row.photo_ids.flatMap((id) => photos.get(id) ?? []),
    published_at: row.published_at.toISOString(),
  }));
}

/** From its history, which outlasts the seller's edits. */
async function lastRejection({ db }: Context, row: ListingRow): Promise<string | null> {
  if (!row.needs_staff) return null;
  const [event] = await db()
    .select({ note: listingEvents.note })
    .from(listingEvents)
    .where(and(eq(listingEvents.listing_id, row.id), eq(listingEvents.kind, 'reject')))
    .orderBy(desc(listingEvents.id))
    .limit(1);
  return event?.note ?? null;
}

export async function presentReview(
  context: Context,
  row: ListingRow,
  flags: ScreeningFlag[],
): Promise<ListingReview> {
  const category = findCategory(CATEGORY_TREE, leafIdOf(row));
  const reports = await digestReports(context, [row.id], 'waiting');

  return {
    // Staff judge the contact name too, which an anonymous listing keeps from the public.
    listing: { ...(await presentDetail(context, row)), contact_name: row.contact_name },
    category: category ? [...new Set([category.root.name, leafOf(category).name])].join(', ') : '',
    version: row.version,
    status: statusOf(row, context.now()),
    flags,
    compared: await loadCompared(context, flags),
    rejection: await lastRejection(context, row),
    reports: reports.get(row.id)?.reports ?? null,
    seller: await findSellerRecord(context, row.user_id),
  };
}
