import { randomUUID } from 'node:crypto';
import { calls } from '@chophien/api/contract';
import {
  CATEGORY,
  PAYMENT_PROVIDERS,
  type PaymentProvider,
  SERVICE,
  vietnamYear,
} from '@chophien/domain';
import { createRandom } from '@chophien/domain/samples';
import sharp from 'sharp';
import { createPlacePicker } from '../../apps/server/src/modules/demo/places';
import type { Delivery } from '../../apps/server/src/modules/payment/simulators/courier';
import { blottedPicture } from '../../apps/server/src/testing/sellers';
import { generateAd } from '../../packages/domain/src/samples/ads/generate';
import type { Customer } from './customer';
import type { Providers } from './providers';

const CATEGORIES = [CATEGORY.motorbike, CATEGORY.car];
const MIN_TOP_UP = 10_000;

const pickPlace = createPlacePicker(createRandom(1));

/** Uploads a photo of this width that no other listing has, and posts a vehicle with it. */
export async function post({ ask, random, notes }: Customer, photoWidth: number) {
  const picture = sharp(await blottedPicture(random.int(1, 2 ** 30))).resize(photoWidth);
  const file = new File([await picture.jpeg().toBuffer()], 'anh.jpg');
  const photo = await ask(calls.uploadPhoto, { file });
  notes.photoUrls.push(photo.url);

  const place = pickPlace();
  const year = vietnamYear(Date.now());
  const { pictures, ...ad } = generateAd({
    random,
    categoryId: random.pick(CATEGORIES),
    place,
    year,
  });
  const listing = await ask(calls.createListing, {
    ...ad,
    city_id: place.ids.city_id,
    district_id: place.ids.district_id ?? 0,
    images: [photo.id],
    request_id: randomUUID(),
  });
  notes.posts.push({ id: listing.id, title: listing.title });
  return listing;
}

export interface Payment {
  payments: Providers['payments'];
  /** What becomes of the provider's callback. */
  delivery: Delivery;
  provider?: PaymentProvider;
}

/** Pays money in at a gateway or a bank. Answers the top-up's id. */
export async function topUp(
  { ask, random, notes }: Customer,
  { payments, delivery, provider = random.pick(PAYMENT_PROVIDERS) }: Payment,
  invoice?: { id: number; total: number },
) {
  // Few amounts, so that payments are easy to take for one another.
  const amount = Math.max(MIN_TOP_UP, invoice?.total ?? random.pick([50_000, 100_000]));
  const input = { amount, invoice_id: invoice?.id, request_id: randomUUID() };
  const { id, code } = await ask(calls.createDeposit, input);

  if (provider === 'vietqr') {
    const { memo } = await ask(calls.createTransferQr, { id });
    // A bank's report cannot be asked for again, so it may be late but is never lost.
    await payments.transfer({ amount, content: memo }, delivery === 'drop' ? 'hold' : delivery);
  } else {
    const { pay_url } = await ask(calls[`${provider}Checkout`], { id });
    const page = pay_url.replace(payments.settings.url, '');
    if (!(await payments.pay(page, 'paid', delivery))) throw new Error(`${page} cannot be paid`);
  }
  notes.payments.push({ code, amount });
  return id;
}

/** Buys VIP days for a listing, with a top-up if the wallet is short. */
export async function promote(customer: Customer, payment: Payment, classified_id: number) {
  const { ask, random, notes } = customer;
  const basket = { classified_id, items: [{ service_id: SERVICE.vip3, days: random.int(3, 7) }] };
  const { total } = await ask(calls.quoteBasket, basket);
  const order = { ...basket, request_id: randomUUID(), expected_total: total };
  const invoice = await ask(calls.buyBasket, order);
  if (invoice.status !== 'paid') await topUp(customer, payment, invoice);
  notes.purchases.push({ id: invoice.id, total });
}
