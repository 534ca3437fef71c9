import { randomUUID } from 'node:crypto';
import { DAY_MS, HOUR_MS, SERVICE, TRANSFER_METHOD } from '@chophien/domain';
import { createRandom } from '@chophien/domain/samples';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { transferToMembers } from '../agentFinance';
import { agentMembers } from '../agentLink';
import { insertDeposit, receive } from '../payment';
import { buy, quote, refund } from '../service';
import type { Demo } from './demo';

const AGENT_TOP_UP = 30_000_000;
const AGENT_PUSH_UPS = 40;
const MEMBER_TOP_UP = 500_000;
const ALLOWANCE = 1_500_000;

const TRANSFER_DAYS_AGO = [140, 75, 28, 9];
const PURCHASE_DAYS_AGO = [135, 110, 88, 70, 54, 41, 27, 24, 20, 17, 15, 11, 8, 6, 4, 2, 1, 0];
const REFUND_DAYS_AGO = 11;
const TOP_UP_DAYS_AGO = 15;

async function topUp(context: Context, user_id: number, amount: number): Promise<void> {
  const deposit = await insertDeposit(context, { user_id, amount });
  const payment = { amount, reference: `${6_000_000 + deposit.id}`, content: '', deposit };
  await receive(context, { ...payment, source: 'vnpay', provider: 'vnpay', key: deposit.code });
}

async function buyPushUps(context: Context, userId: number, count: number): Promise<number> {
  const basket = { items: [{ service_id: SERVICE.pushUp, count }] };
  const { total } = await quote(context, userId, basket, null);
  const order = { ...basket, request_id: randomUUID(), expected_total: total };
  return (await buy(context, userId, order)).id;
}

export async function fillAgentFinance(context: Context, { agentId }: Demo): Promise<void> {
  const random = createRandom(agentId);
  const members = await context
    .db()
    .select()
    .from(agentMembers)
    .where(eq(agentMembers.agent_id, agentId))
    .orderBy(agentMembers.user_id);
  const funded = new Set<number>();

  const days = [...TRANSFER_DAYS_AGO, ...PURCHASE_DAYS_AGO].sort((a, b) => b - a);
  for (const [turn, daysAgo] of days.entries()) {
    const time = context.now() - daysAgo * DAY_MS - HOUR_MS;
    const then = { ...context, now: () => time };
    if (turn === 0) await topUp(then, agentId, AGENT_TOP_UP);
    if (daysAgo === TOP_UP_DAYS_AGO) await buyPushUps(then, agentId, AGENT_PUSH_UPS);

    if (TRANSFER_DAYS_AGO.includes(daysAgo)) {
      const shares = members.map(({ user_id, joined_at }) => ({
        user_id,
        amount: joined_at.getTime() <= time ? ALLOWANCE : 0,
      }));
      for (const { user_id, amount } of shares) if (amount > 0) funded.add(user_id);
      if (funded.size === 0) continue;
      const order = { request_id: randomUUID(), method: TRANSFER_METHOD.separate, members: shares };
      await transferToMembers(then, agentId, order);
      continue;
    }

    const buyerId = [...funded][turn % funded.size];
    if (buyerId === undefined) continue;
    if (daysAgo === TOP_UP_DAYS_AGO) await topUp(then, buyerId, MEMBER_TOP_UP);
    const invoiceId = await buyPushUps(then, buyerId, random.int(2, 7) * 5);
    if (daysAgo === REFUND_DAYS_AGO) await refund(then, invoiceId, 'Khách mua nhầm số lượt');
  }
}
