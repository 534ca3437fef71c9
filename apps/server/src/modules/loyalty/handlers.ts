import type { Handlers } from '../../platform/http/handler';
import { balancesOf } from '../wallet';
import { pointsOf } from './points';

export const loyaltyHandlers = {
  async getAccount(_input, context) {
    const { id, user_type_id } = context.user;
    const { main, promotional } = await balancesOf(context, id);
    const points = await pointsOf(context, id);
    return { user_type_id, main_balance: main, promotional_balance: promotional, points };
  },
} satisfies Partial<Handlers>;
