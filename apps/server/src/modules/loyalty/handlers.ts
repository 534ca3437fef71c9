import { DAY_MS, describeRanks, LOYALTY_GIFTS, RANK_WARNING_DAYS } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { balancesOf } from '../wallet';
import { exchangeForGift } from './exchange';
import { listPointEntries } from './history';
import { pointsOf } from './points';
import { rankSpendOf } from './rank';

export const loyaltyHandlers = {
  async getAccount(_input, context) {
    const { id, user_type_id } = context.user;
    const { main, promotional } = await balancesOf(context, id);
    const points = await pointsOf(context, id);
    return { user_type_id, main_balance: main, promotional_balance: promotional, points };
  },

  getUserTypes: () => wholeList(describeRanks()),

  async getLoyalty(_input, context) {
    const { id, user_type_id } = context.user;
    const soon = new Date(context.now() + RANK_WARNING_DAYS * DAY_MS);
    return {
      user_type_id,
      points: await pointsOf(context, id),
      spend: await rankSpendOf(context, id),
      lapsing_spend: await rankSpendOf(context, id, soon),
    };
  },

  getPointHistory: (page, context) => listPointEntries(context, context.user.id, page),

  getLoyaltyGifts: () => wholeList([...LOYALTY_GIFTS]),

  exchangePoints: ({ gift_id, request_id }, context) =>
    exchangeForGift(context, {
      userId: context.user.id,
      giftId: gift_id,
      requestId: request_id.toLowerCase(),
    }),
} satisfies Partial<Handlers>;
