import {
  DAY_MS,
  EXPIRY_REMINDER_DAYS,
  formatDate,
  formatNumber,
  LISTING_TERM_DAYS,
  myListingsUrl,
  myListingUrl,
} from '@chophien/domain';
import { gt, inArray, lte, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, listings } from '../listing';
import { notify } from '../notification';
import { recordExpiries } from './events';
import { hasQuota } from './quota';

const BATCH = 500;

type Due = Pick<ListingRow, 'id' | 'user_id' | 'title' | 'expires_at'>;

/** Marks what is due, however long it has been, and hands over each batch in its transaction. */
async function markInBatches(
  context: Context,
  due: SQL,
  mark: Partial<Pick<ListingRow, 'state' | 'is_reminded'>>,
  work: (rows: Due[]) => Promise<void>,
): Promise<void> {
  const { id, user_id, title, expires_at } = listings;

  const markBatch = async () => {
    const rows = await context
      .db()
      .select({ id, user_id, title, expires_at })
      .from(listings)
      .where(due)
      .orderBy(expires_at)
      .limit(BATCH)
      .for('no key update', { skipLocked: true });
    if (rows.length === 0) return 0;

    const ids = rows.map((row) => row.id);
    await context.db().update(listings).set(mark).where(inArray(id, ids));
    await work(rows);
    return rows.length;
  };
  while ((await context.transaction(markBatch)) === BATCH);
}

type Wording = (first: Due, count: number) => { title: string; body: string; url: string };

/** One message for each seller, however many listings it is about. */
async function tellSellers(context: Context, rows: Due[], word: Wording): Promise<void> {
  for (const user_id of new Set(rows.map((row) => row.user_id))) {
    const theirs = rows.filter((row) => row.user_id === user_id);
    const [first] = theirs;
    if (first && (await hasQuota(context, user_id))) {
      await notify(context, { user_id, kind: 'listing_review', ...word(first, theirs.length) });
    }
  }
}

const named = ({ title }: Due, count: number) =>
  count > 1 ? `“${title}” và ${formatNumber(count - 1)} tin khác` : `“${title}”`;

const wordExpiry: Wording = (first, count) => ({
  title: 'Tin của bạn đã hết hạn',
  body: `${named(first, count)} không còn hiển thị. Bạn hãy gia hạn để đăng tiếp ${LISTING_TERM_DAYS} ngày.`,
  url: count > 1 ? myListingsUrl({ state: 'expired' }) : myListingUrl(first.id),
});

const wordReminder: Wording = (first, count) => ({
  title: 'Tin của bạn sắp hết hạn',
  body: `${named(first, count)} sẽ hết hạn từ ngày ${formatDate(first.expires_at.toISOString())}. Bạn hãy gia hạn nếu còn muốn đăng.`,
  url: count > 1 ? myListingsUrl({}) : myListingUrl(first.id),
});

// The conditions are written as their partial indexes have them.

/** No answer waits for this: a listing stops being live on time. It keeps history and tells sellers. */
export function expireListings(context: Context): Promise<void> {
  const now = context.now();
  const due = sql`state = 'active' and ${lte(listings.expires_at, new Date(now))}`;
  const isNews = ({ expires_at }: Due) => now - expires_at.getTime() < LISTING_TERM_DAYS * DAY_MS;

  return markInBatches(context, due, { state: 'expired' }, async (rows) => {
    await recordExpiries(context, rows);
    await tellSellers(context, rows.filter(isNews), wordExpiry);
  });
}

/** Once in each term. One that ended before its reminder could go out gets only the news of that. */
export function remindOfExpiry(context: Context): Promise<void> {
  const now = context.now();
  const due = sql`state = 'active' and not is_reminded
    and ${gt(listings.expires_at, new Date(now))}
    and ${lte(listings.expires_at, new Date(now + EXPIRY_REMINDER_DAYS * DAY_MS))}`;

  return markInBatches(context, due, { is_reminded: true }, (rows) =>
    tellSellers(context, rows, wordReminder),
  );
}
