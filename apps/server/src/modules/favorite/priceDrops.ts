import { formatExactPrice, formatPricing, listingUrl, PRICE_UNIT_SUFFIX } from '@chophien/domain';
import { and, between, eq, isNotNull, isNull, lt, max, ne, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { isLive, listings } from '../listing';
import { notify } from '../notification';
import { favorites } from './tables';

/** The job walks both tables in step, by ranges of listing ids, so no query grows with the site. */
const RANGE = 10_000;
const BATCH = 100;

function findChanged({ db, now }: Context, first: number) {
  const last = first + RANGE - 1;
  return db()
    .select({
      favorite: favorites,
      listing: {
        id: listings.id,
        user_id: listings.user_id,
        title: listings.title,
        price: listings.price,
        price_unit: listings.price_unit,
        currency: listings.currency,
      },
    })
    .from(favorites)
    .innerJoin(listings, eq(listings.id, favorites.listing_id))
    .where(
      and(
        between(favorites.listing_id, first, last),
        between(listings.id, first, last),
        isLive(now()),
        isNotNull(listings.price),
        // A job's price is its salary, and a lower one is no good news.
        isNull(listings.salary_min),
        isNull(listings.salary_max),
        or(
          lt(listings.price, favorites.known_price),
          isNull(favorites.known_price),
          ne(listings.price_unit, favorites.known_unit),
          ne(listings.currency, favorites.known_currency),
        ),
      ),
    )
    .limit(BATCH)
    .for('update', { of: favorites, skipLocked: true });
}

type Change = Awaited<ReturnType<typeof findChanged>>[number];

/** The short forms, unless they would hide the difference. */
function formatPrices({ price_unit, currency }: Change['listing'], prices: number[]): string[] {
  const short = prices.map((price) => formatPricing({ price, price_unit, currency, salary: null }));
  if (short[0] !== short[1]) return short;
  return prices.map((price) => formatExactPrice(price, currency) + PRICE_UNIT_SUFFIX[price_unit]);
}

/** A first price, or one in another unit or currency, is only remembered. */
async function catchUp(context: Context, { favorite, listing }: Change): Promise<void> {
  const { user_id, known_price, known_unit, known_currency } = favorite;
  const { price, price_unit, currency } = listing;
  await context
    .db()
    .update(favorites)
    .set({ known_price: price, known_unit: price_unit, known_currency: currency })
    .where(and(eq(favorites.user_id, user_id), eq(favorites.listing_id, listing.id)));

  if (price === null || known_price === null || listing.user_id === user_id) return;
  if (known_unit !== price_unit || known_currency !== currency) return;

  const [after, before] = formatPrices(listing, [price, known_price]);
  await notify(context, {
    user_id,
    kind: 'price_drop',
    title: `Tin bạn đã lưu giảm còn ${after}`,
    body: `${listing.title} (giá trước đó: ${before})`,
    url: listingUrl(listing),
  });
}

/** Answers how many favorites it brought up to date. */
function catchUpBatch(context: Context, first: number): Promise<number> {
  return context.transaction(async () => {
    const changes = await findChanged(context, first);
    for (const change of changes) await catchUp(context, change);
    return changes.length;
  });
}

/** Compares prices instead of listening for edits, so it sees a drop whatever caused it. */
export async function tellOfPriceDrops(context: Context): Promise<void> {
  const [top] = await context
    .db()
    .select({ id: max(favorites.listing_id) })
    .from(favorites);

  let first = 1;
  while (first <= (top?.id ?? 0)) {
    if ((await catchUpBatch(context, first)) < BATCH) first += RANGE;
  }
}

export const favoriteJobs = [
  // Not at night, when a mail would wake its reader.
  defineJob({ name: 'price-drops', cron: '5 7-22 * * *', run: tellOfPriceDrops }),
];
