import { randomUUID } from 'node:crypto';
import { LOYALTY_GIFTS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { exchangeForGift, pointsOf } from '../loyalty';
import type { Demo } from './demo';

/** Exchanges a little of what the demo's purchases earned, and leaves enough to try it. */
export async function fillLoyalty(context: Context, { regularId: userId }: Demo): Promise<void> {
  for (const gift of LOYALTY_GIFTS.slice(0, 2)) {
    if ((await pointsOf(context, userId)) < 2 * gift.points) return;
    await exchangeForGift(context, { userId, giftId: gift.id, requestId: randomUUID() });
  }
}
