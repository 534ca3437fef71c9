import { USER_TYPE } from '../account/rank';
import type { LoyaltyStanding, PointEntry, PointEntryKind } from '../loyalty';
import { PATH } from '../site';
import { DAY_MS, HOUR_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';

export const SAMPLE_LOYALTY: LoyaltyStanding = {
  user_type_id: USER_TYPE.silver,
  points: 1173,
  spend: 6_373_400,
  lapsing_spend: 0,
};

/** Oldest first. */
const HISTORY: [kind: PointEntryKind, description: string, points: number][] = [
  ['earned', 'Mua dịch vụ 1.120.000 đ', 1120],
  ['exchanged', 'Mã giảm 10.000 đ', -200],
  ['earned', 'Mua dịch vụ 273.400 đ', 273],
  ['taken_back', 'Hoàn tiền 20.000 đ', -20],
];

/** Newest first. */
export function samplePointEntries(): PointEntry[] {
  let balance = 0;
  return HISTORY.map(([kind, description, points], index) => {
    balance += points;
    const age = (HISTORY.length - index) * (4 * DAY_MS + 1.7 * HOUR_MS);
    return {
      ...{ id: index + 1, kind, description, points },
      balance_after: balance,
      url: kind === 'exchanged' ? PATH.coupons : `${PATH.invoices}?id=1`,
      created_at: new Date(SAMPLE_NOW - age).toISOString(),
    };
  }).reverse();
}
