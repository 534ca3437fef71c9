import {
  type Basket,
  type BasketItem,
  couponCovers,
  priceLines,
  SERVICE_REFUSAL,
  splitPayment,
  sumFigures,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { assertWithinLimit } from '../commission';
import { priceCoupon } from '../coupon';
import type { ListingRow } from '../listing';
import { discountPercentOf } from '../loyalty';
import { balancesOf } from '../wallet';
import { byProduct, type OrderedLine, PRODUCTS } from './products';
import { currentVatPercent } from './vat';

async function priceItem(context: Context, item: BasketItem): Promise<OrderedLine> {
  for (const product of Object.values(PRODUCTS)) {
    const line = await product.price(context, item);
    if (line) return line;
  }
  throw brokenRule(SERVICE_REFUSAL.notOffered, 'Dịch vụ hoặc gói bạn chọn hiện không được bán.');
}

export async function checkLines(
  context: Context,
  lines: OrderedLine[],
  listing: ListingRow | null,
  buyerId: number,
) {
  for (const { product, own } of byProduct(lines))
    await product.check?.(context, own, listing, buyerId);
}

async function couponFor(
  context: Context,
  userId: number,
  code: string,
  ranked: (OrderedLine & { total: number })[],
) {
  const asCouponLine = ({ service_id, plan_id, total }: (typeof ranked)[number]) => ({
    service_id: plan_id === null ? service_id : null,
    amount: total,
  });
  const coupon = await priceCoupon(context, { userId, code, lines: ranked.map(asCouponLine) });
  const covered = ranked.filter((line) => couponCovers(coupon, asCouponLine(line)));
  return { ...coupon, serviceIds: covered.map(({ service_id }) => service_id) };
}

/** What the basket costs this buyer now. It changes nothing. */
export async function quote(
  context: Context,
  userId: number,
  { items, coupon_code }: Basket,
  listing: ListingRow | null,
) {
  const ordered: OrderedLine[] = [];
  for (const item of items) ordered.push(await priceItem(context, item));
  await checkLines(context, ordered, listing, userId);

  const terms = {
    rankPercent: await discountPercentOf(context, userId),
    vatPercent: await currentVatPercent(context),
  };
  const coupon = coupon_code
    ? await couponFor(context, userId, coupon_code, priceLines(ordered, terms))
    : undefined;
  const lines = priceLines(ordered, { ...terms, coupon });
  const figures = sumFigures(lines);
  await assertWithinLimit(context, userId, figures.total);
  const balances = await balancesOf(context, userId);
  const { shortfall, ...payment } = splitPayment(balances, figures.total);

  return {
    lines,
    ...figures,
    rank_percent: terms.rankPercent,
    coupon_id: coupon?.id ?? null,
    coupon_code: coupon?.code ?? null,
    balances,
    payment,
    shortfall,
  };
}
