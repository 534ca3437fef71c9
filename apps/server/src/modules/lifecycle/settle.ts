import { FREE_QUOTA, listingAllows, myListingUrl } from '@chophien/domain';
import { eq, isNull, ne, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, type ListingRow, listings } from '../listing';
import { notify } from '../notification';
import { allowancesOf, coveredListingIds } from '../promotion';
import { indexListings } from '../search';
import { saveColumns, storeMove } from './apply';
import { withListingsOf } from './lock';
import { hasQuota, hasRoomFor } from './quota';
import { statusOf } from './standing';

/** Those past the quota in their root: first the ones whose payment ran out, then the newest. */
function beyondQuota(free: ListingRow[]): ListingRow[] {
  const used = new Map<number, number>();
  return [...free]
    .sort((a, b) => Number(a.was_covered) - Number(b.was_covered) || a.id - b.id)
    .filter(({ category_id }) => {
      const place = (used.get(category_id) ?? 0) + 1;
      used.set(category_id, place);
      return place > FREE_QUOTA;
    });
}

async function lapse(context: Context, row: ListingRow): Promise<ListingRow> {
  await notify(context, {
    user_id: row.user_id,
    kind: 'listing_review',
    title: 'Tin của bạn đã tạm ẩn',
    body: `“${row.title}” vượt ${FREE_QUOTA} tin miễn phí trong mục của nó. Bạn hãy mua thêm ngày đăng, hoặc ẩn một tin khác rồi hiện lại tin này.`,
    url: myListingUrl(row.id),
  });
  return storeMove(context, row, { action: 'lapse' });
}

/** After paid cover starts or ends: hides what no longer fits, and shows what waited and now does. */
export async function settleQuota(context: Context, userId: number): Promise<void> {
  if (!(await hasQuota(context, userId))) return;
  const which = or(isLive(context.now()), eq(listings.hidden_reason, 'unpaid'));

  await withListingsOf(context, userId, which, async (rows) => {
    const covered = new Set(await coveredListingIds(context, userId));
    const now = context.now();
    const free = rows.filter((row) => statusOf(row, now) === 'active' && !covered.has(row.id));
    const { extra_listing } = await allowancesOf(context, userId);

    const moved: ListingRow[] = [];
    for (const row of beyondQuota(free).slice(extra_listing)) moved.push(await lapse(context, row));

    for (const row of rows) {
      const was_covered = covered.has(row.id);
      if (was_covered !== row.was_covered) await saveColumns(context, row.id, { was_covered });
      if (statusOf(row, now) === 'unpaid' && (await hasRoomFor(context, row))) {
        moved.push(await storeMove(context, row, { action: 'admit' }));
      }
    }
    await indexListings(context, moved);
  });
}

function moveAll(context: Context, userId: number, action: 'suspend' | 'restore', which: SQL) {
  return withListingsOf(context, userId, which, async (rows) => {
    const moved: ListingRow[] = [];
    for (const row of rows) {
      if (listingAllows(statusOf(row, context.now()), action)) {
        moved.push(await storeMove(context, row, { action }));
      }
    }
    await indexListings(context, moved);
  });
}

/** For a suspension. Nothing of theirs goes live meanwhile, even if staff approve it. */
export function hideListingsOf(context: Context, userId: number): Promise<void> {
  const { state, hidden_reason } = listings;
  const notByOwner = or(isNull(hidden_reason), eq(hidden_reason, 'unpaid'));
  return moveAll(context, userId, 'suspend', sql`${ne(state, 'deleted')} and ${notByOwner}`);
}

/** Each returns at its old place, as far as its term and the quota allow. */
export function restoreListingsOf(context: Context, userId: number): Promise<void> {
  return moveAll(context, userId, 'restore', eq(listings.hidden_reason, 'staff'));
}
