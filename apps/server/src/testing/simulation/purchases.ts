import { randomUUID } from 'node:crypto';
import { calls } from '@chophien/api/contract';
import { type BasketItem, LOYALTY_GIFTS, SERVICE } from '@chophien/domain';
import type { Random } from '@chophien/domain/samples';
import { eq } from 'drizzle-orm';
import { listings } from '../../modules/listing';
import { topUp } from './topUps';
import type { Seller, World } from './world';

/** A campaign that runs out during a long run. */
export const CAMPAIGN_CODE = 'MOPHONG';

const DAILY = [SERVICE.vip3, SERVICE.vip2, SERVICE.vip1, SERVICE.vipS, SERVICE.featured];

/** Sends a request once, or twice at the same moment, as after a double tap. */
export function send<Answer>(
  world: World,
  random: Random,
  request: () => Promise<Answer | undefined>,
) {
  const copies = random.chance(0.25) ? [request(), request()] : [request()];
  if (copies.length > 1) world.count('request sent twice');
  return Promise.all(copies).then((answers) => answers.filter((answer) => answer !== undefined));
}

function pickItems(random: Random): BasketItem[] {
  if (random.chance(0.05)) return [{ plan_id: 1 }];
  const days = random
    .some(DAILY, random.int(0, 2))
    .map((service_id) => ({ service_id, days: random.int(1, 7) }));
  const pushUps = { service_id: SERVICE.pushUp, count: random.int(1, 20) };
  return days.length === 0 || random.chance(0.2) ? [...days, pushUps] : days;
}

async function pickCoupon(world: World, seller: Seller, random: Random) {
  if (random.chance(0.6)) return undefined;
  if (random.chance(0.3)) return CAMPAIGN_CODE;
  return (await world.ask(calls.getMyCoupons, {}, seller))?.items[0]?.code;
}

export async function purchase(world: World, seller: Seller, random: Random) {
  const basket = {
    classified_id: seller.listingId,
    items: pickItems(random),
    coupon_code: await pickCoupon(world, seller, random),
  };
  const quote = await world.ask(calls.quoteBasket, basket, seller);
  if (!quote) return;

  const order = { ...basket, request_id: randomUUID(), expected_total: quote.total };
  const [invoice] = await send(world, random, () => world.ask(calls.buyBasket, order, seller));
  if (!invoice) return;
  seller.invoiceIds.push(invoice.id);
  world.count(invoice.status === 'paid' ? 'bought at once' : 'invoice left open');
  if (invoice.coupon_discount > 0) world.count('ordered with a coupon');
  if (invoice.status === 'paid') return;

  if (random.chance(0.7)) await topUp(world, seller, random, invoice.id);
  if (random.chance(0.3)) return;
  const next = random.pick([calls.payInvoice, calls.cancelInvoice]);
  await send(world, random, () => world.ask(next, { id: invoice.id }, seller));
}

export async function exchange(world: World, seller: Seller, random: Random) {
  const gift = random.pick(LOYALTY_GIFTS);
  const input = { gift_id: gift.id, request_id: randomUUID() };
  const answers = await send(world, random, () => world.ask(calls.exchangePoints, input, seller));
  if (answers.length === 0) return;
  seller.pointsExchanged += gift.points;
  world.count('points exchanged');
}

export async function refund(world: World, { invoiceIds }: Seller, random: Random) {
  if (invoiceIds.length === 0) return;
  const input = { id: random.pick(invoiceIds.slice(-5)), reason: 'Khách mua nhầm' };
  const answers = await send(world, random, () =>
    world.ask(calls.refundInvoice, input, world.admin),
  );
  if (answers.length > 0) world.count('invoice refunded');
}

/** Returns unused days to the promotional balance. The seller then posts again. */
export async function takeDown(world: World, seller: Seller) {
  const id = seller.listingId;
  const [listing] = await world.context.db().select().from(listings).where(eq(listings.id, id));
  const input = { id, version: listing?.version ?? 0, reason: 'Tin đăng sai sự thật' };
  if (!(await world.ask(calls.takeDownListing, input, world.admin))) return;
  seller.listingId = await world.postListing(seller.id);
  world.count('listing taken down');
}
