import { describe, expect, it } from 'vitest';
import { USER_TYPE } from '../account/rank';
import { nextRankTier, rankDiscountPercent, rankForSpend, rankMonthlyPushUps } from '.';

describe('a rank', () => {
  it.each([
    [500_000, USER_TYPE.bronze, 2],
    [2_000_000, USER_TYPE.silver, 4],
    [10_000_000, USER_TYPE.gold, 6],
    [30_000_000, USER_TYPE.platinum, 8],
    [100_000_000, USER_TYPE.diamond, 10],
  ] as const)('starts at exactly %i đ', (spend, rank, percent) => {
    expect([rankForSpend(spend - 1), rankForSpend(spend)]).toEqual([rank - 1, rank]);
    expect(nextRankTier(spend - 1)?.id).toBe(rank);
    expect([rankDiscountPercent(rank), rankMonthlyPushUps(rank)]).toEqual([percent, 1]);
  });

  it('gives nothing to Thường or to an agent', () => {
    for (const type of [USER_TYPE.basic, USER_TYPE.agent]) {
      expect([rankDiscountPercent(type), rankMonthlyPushUps(type)]).toEqual([0, 0]);
    }
  });
});
