import { randomUUID } from 'node:crypto';
import { calls } from '@chophien/api/contract';
import { PAYMENT_GATEWAYS } from '@chophien/domain';
import type { Random } from '@chophien/domain/samples';
import type { Seller, World } from './world';

const CALLBACKS = { now: 'on time', repeat: 'repeated', hold: 'late', drop: 'lost' } as const;

// Few amounts, so that payments are easy to take for one another.
const AMOUNTS = [50_000, 100_000, 200_000, 500_000, 1_000_000];

async function payAtGateway(world: World, seller: Seller, random: Random, id: number) {
  const gateway = random.pick(PAYMENT_GATEWAYS);
  const order = await world.ask(calls[`${gateway}Checkout`], { id }, seller);
  if (!order) return false;

  const outcome = random.weighted([
    ['paid', 17],
    ['failed', 1],
    ['cancelled', 1],
    ['abandoned', 1],
  ] as const);
  const delivery = random.pick(['now', 'repeat', 'hold', 'drop'] as const);
  if (outcome === 'abandoned' || !(await world.payments.pay(order.pay_url, outcome, delivery))) {
    world.count('order abandoned');
    return false;
  }

  world.count(outcome === 'paid' ? `paid, callback ${CALLBACKS[delivery]}` : `order ${outcome}`);
  if (outcome === 'paid') world.count(`paid by ${gateway}`);
  return outcome === 'paid';
}

/** A bank's report cannot be asked for again, so it may be late or repeated, but is never lost. */
async function payByTransfer(world: World, seller: Seller, random: Random, id: number) {
  const order = await world.ask(calls.createTransferQr, { id }, seller);
  if (!order) return false;

  const delivery = random.pick(['now', 'repeat', 'hold'] as const);
  await world.payments.transfer({ amount: order.amount, content: order.memo }, delivery);
  world.count(`paid, callback ${CALLBACKS[delivery]}`);
  world.count('paid by vietqr');
  return true;
}

export async function topUp(world: World, seller: Seller, random: Random, invoice_id?: number) {
  const amount = random.pick(AMOUNTS);
  const input = { amount, invoice_id, request_id: randomUUID() };
  const deposit = await world.ask(calls.createDeposit, input, seller);
  if (!deposit) return;

  const pay = random.chance(0.2) ? payByTransfer : payAtGateway;
  if (await pay(world, seller, random, deposit.id)) seller.payments.push(amount);
  if (random.chance(0.3)) await world.ask(calls.getDeposit, { id: deposit.id }, seller);
}

export async function releaseCallbacks(world: World, _seller: Seller, random: Random) {
  await world.payments.release(random.pick(['oldest', 'newest'] as const));
}

/** Takes one gateway off the air, or brings all back. */
export async function toggleOutage({ payments, count }: World, _seller: Seller, random: Random) {
  if (payments.down.size > 0) return payments.down.clear();
  payments.down.add(random.pick(PAYMENT_GATEWAYS));
  count('gateway outage');
}
