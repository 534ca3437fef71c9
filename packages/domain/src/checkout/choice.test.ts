import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SERVICE } from '../listing/service';
import { MAX_DEPOSIT, MIN_DEPOSIT } from '../payment/amount';
import { basketSchema } from '../service/basket';
import { chooseService, chosenQuantity, servicesWith } from './choice';
import { topUpFor } from './rules';

const VIPS = [SERVICE.vip3, SERVICE.vip2, SERVICE.vip1, SERVICE.vipS];

test('any run of choices is a valid basket with one VIP at most, covered for all its days', () => {
  const choice = fc.record({
    serviceId: fc.constantFrom(...VIPS, SERVICE.featured, SERVICE.ordinary, SERVICE.pushUp),
    quantity: fc.option(fc.integer({ min: 1, max: 30 })),
  });
  fc.assert(
    fc.property(
      fc.array(choice),
      fc.constantFrom(null, SERVICE.ordinary),
      (choices, requiredId) => {
        const items = choices.reduce(
          (all, each) => chooseService(all, { ...each, requiredId }),
          [],
        );
        if (items.length === 0) return;
        expect(basketSchema.safeParse({ items }).success).toBe(true);
        expect(VIPS.filter((id) => chosenQuantity(items, id)).length).toBeLessThanOrEqual(1);
        const longest = Math.max(...items.map(({ days = 0 }) => days));
        if (requiredId) expect(chosenQuantity(items, requiredId) ?? 0).toBe(longest);
      },
    ),
    { seed: 7 },
  );
});

test('the preview adds what is chosen to what the listing has', () => {
  const items = [
    { service_id: SERVICE.vip1, days: 3 },
    { service_id: SERVICE.pushUp, count: 5 },
  ];
  expect(servicesWith(SERVICE.featured, items)).toBe(SERVICE.featured | SERVICE.vip1);
});

test.each([
  [0, 0],
  [1, MIN_DEPOSIT],
  [10_001, 10_001],
  [MAX_DEPOSIT + 1, MAX_DEPOSIT],
])('a shortfall of %i is topped up with %i', (shortfall, amount) => {
  expect(topUpFor(shortfall)).toBe(amount);
});
