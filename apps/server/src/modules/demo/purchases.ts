import { randomUUID } from 'node:crypto';
import { type Basket, DAY_MS, HOUR_MS, SERVICE, serviceIdsFor } from '@chophien/domain';
import { and, count, eq, inArray, lte, ne, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { openInvoice } from '../invoice';
import { isLive, type ListingRow, listings } from '../listing';
import { insertDeposit, receive } from '../payment';
import { buy, followClock, quote, refund } from '../service';
import type { Demo } from './demo';

/** Few enough that a plan's end leaves each within the free quota. */
const MOST_LISTINGS = 8;
const OTHER_BUYERS = 4;
const TOP_UP = 10_000_000;

interface Purchase {
  daysAgo: number;
  items: (listing: ListingRow) => Basket['items'];
  refundedFor?: string;
}

const plan = (plan_id: number) => () => [{ plan_id }];
const pushUps = (count: number) => () => [{ service_id: SERVICE.pushUp, count }];

/** The nth service of the listing's category, so that it suits a job too. */
const service = (nth: number, days: number) => (listing: ListingRow) =>
  serviceIdsFor(listing.category_id)
    .slice(0, nth + 1)
    .slice(-1)
    .map((service_id) => ({ service_id, days }));

const OF_REGULAR: Purchase[] = [
  { daysAgo: 44, items: plan(2) },
  { daysAgo: 33, items: pushUps(50), refundedFor: 'Khách mua nhầm số lượt' },
  { daysAgo: 32, items: pushUps(10) },
  { daysAgo: 12, items: plan(2) },
  { daysAgo: 8, items: service(2, 3) },
  { daysAgo: 2, items: service(1, 15) },
];

const OF_OTHERS: Purchase[] = [
  { daysAgo: 150, items: pushUps(100) },
  { daysAgo: 118, items: pushUps(200) },
  { daysAgo: 86, items: plan(3) },
  { daysAgo: 57, items: pushUps(300) },
  { daysAgo: 27, items: plan(1) },
  { daysAgo: 23, items: pushUps(50) },
  { daysAgo: 19, items: service(4, 3) },
  { daysAgo: 16, items: service(3, 7) },
  { daysAgo: 10, items: service(2, 15) },
  { daysAgo: 6, items: service(0, 30) },
  { daysAgo: 4, items: service(3, 7) },
  { daysAgo: 1, items: service(1, 7) },
];

const at = (context: Context, time: number): Context => ({ ...context, now: () => time });

/** The oldest live listing without a service of each of these sellers. */
function firstListings({ db, now }: Context, sellers: SQL | undefined, limit: number) {
  return db()
    .selectDistinctOn([listings.user_id])
    .from(listings)
    .where(and(sellers, isLive(now()), eq(listings.services, 0)))
    .orderBy(listings.user_id, listings.published_at)
    .limit(limit);
}

async function make(context: Context, listing: ListingRow, purchase: Purchase): Promise<void> {
  const basket = { classified_id: listing.id, items: purchase.items(listing) };
  const planned = context.now() - purchase.daysAgo * DAY_MS - (listing.id % 5) * HOUR_MS;
  const isForListing = basket.items.some((item) => 'days' in item);
  const then = at(context, isForListing ? Math.max(planned, +listing.published_at) : planned);

  const { total } = await quote(then, listing.user_id, basket, listing);
  const order = { ...basket, request_id: randomUUID(), expected_total: total };
  const { id, status } = await buy(then, listing.user_id, order);
  if (purchase.refundedFor && status === 'paid') {
    await refund(at(context, then.now() + HOUR_MS), id, purchase.refundedFor);
  }
}

/** As if the wallet had been short then. It can be paid from the wallet now. */
async function leaveOpen(context: Context, listing: ListingRow): Promise<void> {
  const then = at(context, Math.max(context.now() - HOUR_MS, +listing.published_at));
  const basket = { items: [...service(3, 3)(listing), ...pushUps(5)()] };
  const { lines, balances, payment, shortfall, ...figures } = await quote(
    then,
    listing.user_id,
    basket,
    listing,
  );
  const subject = {
    user_id: listing.user_id,
    listing_id: listing.id,
    listing_title: listing.title,
  };
  await openInvoice(then, { ...figures, ...subject, request_id: randomUUID(), request: '' }, lines);
}

export async function topUp(context: Context, user_id: number, amount = TOP_UP): Promise<void> {
  const then = at(context, context.now() - 160 * DAY_MS);
  const deposit = await insertDeposit(then, { user_id, amount });
  const payment = { amount, reference: `${5_000_000 + deposit.id}`, content: '', deposit };
  await receive(then, { ...payment, source: 'vnpay', provider: 'vnpay', key: deposit.code });
}

export async function fillPurchases(context: Context, { regularId }: Demo): Promise<void> {
  const smallSellers = context
    .db()
    .select({ id: listings.user_id })
    .from(listings)
    .where(and(ne(listings.user_id, regularId), isLive(context.now())))
    .groupBy(listings.user_id)
    .having(lte(count(), MOST_LISTINGS));
  const others = await firstListings(
    context,
    inArray(listings.user_id, smallSellers),
    OTHER_BUYERS,
  );
  const [own] = await firstListings(context, eq(listings.user_id, regularId), 1);

  for (const { user_id } of others) await topUp(context, user_id);
  const purchases = [
    ...OF_REGULAR.map((purchase) => ({ ...purchase, listing: own })),
    ...OF_OTHERS.map((purchase, index) => ({ ...purchase, listing: others[index % OTHER_BUYERS] })),
  ].sort((a, b) => b.daysAgo - a.daysAgo);

  for (const { listing, ...purchase } of purchases) {
    if (listing) await make(context, listing, purchase);
  }
  if (own) await leaveOpen(context, own);
  await followClock(context);
}
