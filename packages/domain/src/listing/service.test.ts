import { describe, expect, it } from 'vitest';
import { rewardApplies, SERVICE, serviceBadges, vipTier } from './service';

describe('service badges', () => {
  it.each([
    [0, []],
    [1, ['VIP 3']],
    [2, ['VIP 2']],
    [4, ['VIP 1']],
    [8, ['VIP S']],
    [16, ['Nổi bật']],
    [1024, ['Nổi bật']],
    [128, ['Tin thường']],
    [32, ['Tin thường']],
    [32 + 64, ['Tuyển gấp']],
    [64 + 256, ['Hàng đầu', 'Tuyển gấp']],
    [1 + 4 + 128, ['VIP 1']],
    [8 + 2 + 16 + 1024, ['VIP S', 'Nổi bật']],
  ])('shows services %i as %j', (services, labels) => {
    expect(serviceBadges(services).map(({ label }) => label)).toEqual(labels);
  });

  it('ranks by the highest VIP service alone', () => {
    expect(vipTier(SERVICE.vip3 + SERVICE.vip1)).toBe(SERVICE.vip1);
    expect(vipTier(SERVICE.featured + SERVICE.ordinary)).toBe(0);
  });
});

describe('rewardApplies', () => {
  it.each([
    [true, false, null, true],
    [true, true, 1, true],
    [true, true, 2, false],
    [false, false, null, false],
    [false, true, 1, false],
  ])(
    'with reward %s, review %s and type %s is %s',
    (has_reward_loyalty, has_loyalty_review, review_type_id, applies) => {
      expect(rewardApplies({ has_reward_loyalty, has_loyalty_review, review_type_id })).toBe(
        applies,
      );
    },
  );
});
