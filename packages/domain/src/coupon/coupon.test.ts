import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SAMPLE_CAMPAIGNS } from '../samples/coupon';
import {
  campaignStatus,
  EMPTY_CAMPAIGN_FORM,
  fitCoupon,
  readCampaignForm,
  toCampaignForm,
} from '.';

describe('a discount', () => {
  it('is whole, within its cap, and no more than the covered lines cost', () => {
    const id = fc.constantFrom(1, 2, 4);
    const terms = fc.record({
      kind: fc.constantFrom('percent' as const, 'amount' as const),
      value: fc.integer({ min: 1, max: 100 }),
      max_discount: fc.option(fc.integer({ min: 1, max: 200 })),
      min_total: fc.nat(300),
      service_ids: fc.uniqueArray(id),
    });
    const lines = fc.array(fc.record({ service_id: id, amount: fc.nat(300) }), { maxLength: 4 });

    fc.assert(
      fc.property(terms, lines, (coupon, basket) => {
        const { service_ids, min_total, max_discount } = coupon;
        const covered = basket
          .filter((line) => !service_ids.length || service_ids.includes(line.service_id))
          .reduce((sum, { amount }) => sum + amount, 0);
        const fit = fitCoupon(coupon, basket);

        expect(fit.ok).toBe(covered > 0 && covered >= min_total);
        if (!fit.ok) return;
        expect(Number.isInteger(fit.discount)).toBe(true);
        expect(fit.discount).toBeLessThanOrEqual(Math.min(covered, max_discount ?? covered));
      }),
      { seed: 7 },
    );
  });
});

describe('the campaign form', () => {
  const form = { ...EMPTY_CAMPAIGN_FORM, code: 'hè 2026', name: 'Chào hè', value: '15 %' };

  it('reads what people type', () => {
    const typed = { max_discount: '50k', min_total: '1,5 triệu', total_limit: '1.000' };
    expect(readCampaignForm({ ...form, ...typed })).toMatchObject({
      value: {
        ...{ code: 'HE2026', value: 15, max_discount: 50_000 },
        ...{ min_total: 1_500_000, total_limit: 1000 },
      },
    });
  });

  it.each([
    ['total_limit', 'một trăm'],
    ['max_discount', 'nhiều'],
    ['value', '12,5'],
    ['value', '120'],
    ['last_day', '31/02'],
    ['code', 'A1'],
  ])('refuses a %s of "%s"', (field, text) => {
    expect(readCampaignForm({ ...form, [field]: text })).toEqual({
      ok: false,
      fields: { [field]: expect.any(String) },
    });
  });

  it('gives back an untouched campaign unchanged', () => {
    for (const campaign of SAMPLE_CAMPAIGNS) {
      const { id: _id, used: _used, ...value } = campaign;
      expect(readCampaignForm(toCampaignForm(campaign))).toEqual({ ok: true, value });
    }
  });
});

it('tells how each campaign stands', () => {
  expect(SAMPLE_CAMPAIGNS.map((campaign) => campaignStatus(campaign, '2026-03-15'))).toEqual([
    ...['running', 'used_up', 'scheduled', 'expired', 'stopped'],
  ]);
});
