import { effectiveState } from '@chophien/domain';
import type { ListingRow } from './tables';

export const leafIdOf = (row: Pick<ListingRow, 'category_id' | 'subcategory_id'>) =>
  row.subcategory_id ?? row.category_id;

export const stateOf = (row: Pick<ListingRow, 'state' | 'expires_at'>, now: number) =>
  effectiveState(row.state, row.expires_at.getTime(), now);

/** The phone that may be revealed, if any. */
export const publicPhoneOf = (row: ListingRow) => (row.is_anonymous ? null : row.phone);
