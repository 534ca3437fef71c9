import type { PersonalData } from '../../platform/personalData';
import { listPointEntries } from './history';
import { pointsOf } from './points';
import { rankSpendOf } from './rank';

export const loyaltyPersonalData: PersonalData = {
  export: async (context, userId) => ({
    points: await pointsOf(context, userId),
    rank_spend: await rankSpendOf(context, userId),
    history: (await listPointEntries(context, userId)).items,
  }),

  /** Points and spend are records of invoices, which outlive the account. They name no one. */
  erase: async () => {},
};
