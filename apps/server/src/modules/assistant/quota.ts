import { DAY_MS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { ApiError } from '../../platform/http/apiError';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';

const ASKS_PER_USER: RateLimit = {
  name: 'assistant-user',
  max: 10,
  windowMs: DAY_MS,
  reason: 'Đã hết lượt gợi ý trong ngày.',
};

/** Answers whether there was a turn left. A refusal by one limit uses up none of the other. */
export async function takeTurn(context: Context, userId: number, dailyLimit: number) {
  try {
    await context.transaction(async () => {
      await spend(context, ASKS_PER_USER, userId);
      await spend(context, { ...ASKS_PER_USER, name: 'assistant-site', max: dailyLimit }, 'site');
    });
    return true;
  } catch (error) {
    if (error instanceof ApiError) return false;
    throw error;
  }
}
