import { DAY_MS, HOUR_MS, MINUTE_MS, PATH } from '@chophien/domain';
import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { favorites, tellOfPriceDrops } from '../favorite';
import { listings } from '../listing';
import { notify } from '../notification';
import type { Demo } from './demo';

const DROP_AGES = [DAY_MS + 3 * HOUR_MS, 25 * MINUTE_MS];

const ago = (context: Context, ms: number) => ({ ...context, now: () => context.now() - ms });

/** Two favorites were saved at a higher price, which the real job then tells of. */
async function fillPriceDrops(context: Context, userId: number): Promise<void> {
  const isOwn = eq(favorites.user_id, userId);
  const priced = await context
    .db()
    .select({ id: listings.id })
    .from(favorites)
    .innerJoin(listings, eq(listings.id, favorites.listing_id))
    .where(
      and(isOwn, gt(listings.price, 0), isNull(listings.salary_min), isNull(listings.salary_max)),
    )
    .orderBy(favorites.position);

  for (const [index, age] of DROP_AGES.entries()) {
    const listing = priced[index];
    if (!listing) return;
    await context
      .db()
      .update(favorites)
      .set({ known_price: sql`${favorites.known_price} * 11 / 10` })
      .where(and(isOwn, eq(favorites.listing_id, listing.id)));
    await tellOfPriceDrops(ago(context, age));
  }
}

export async function fillNotifications(context: Context, { regularId }: Demo): Promise<void> {
  await notify(ago(context, 6 * DAY_MS), {
    user_id: regularId,
    kind: 'account',
    title: 'Mật khẩu đã được thay đổi',
    body: 'Nếu không phải bạn đổi, hãy đặt lại mật khẩu ngay.',
    url: PATH.profile,
  });
  await fillPriceDrops(context, regularId);
}
