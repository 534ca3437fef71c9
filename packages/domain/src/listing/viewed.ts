import { VIEWED_LISTINGS_LIMIT } from '../site/constants';
import { MAX_ID } from '../text/schemas';

const isId = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_ID;

/** The ids viewed last, newest first and once each. Whatever else storage held is passed over. */
export function lastViewed(stored: readonly unknown[]): number[] {
  return [...new Set(stored.filter(isId))].slice(0, VIEWED_LISTINGS_LIMIT);
}
