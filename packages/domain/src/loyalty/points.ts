import { formatNumber } from '../text/number';

export const DONG_PER_POINT = 1000;

export const POINT_ENTRY_KINDS = ['earned', 'exchanged', 'taken_back'] as const;
export type PointEntryKind = (typeof POINT_ENTRY_KINDS)[number];

export const POINT_ENTRY_LABELS: Record<PointEntryKind, string> = {
  earned: 'Tích điểm',
  exchanged: 'Đổi quà',
  taken_back: 'Thu hồi',
};

/** The points of one invoice, for what it took from the main balance. */
export function pointsForSpend(main: number): number {
  return Math.floor(main / DONG_PER_POINT);
}

/** "1.250" or "−40"; with `signed`, "+1.250". */
export function formatPoints(points: number, { signed = false } = {}): string {
  const plus = signed && points > 0 ? '+' : '';
  return (points < 0 ? '−' : plus) + formatNumber(Math.abs(points));
}
