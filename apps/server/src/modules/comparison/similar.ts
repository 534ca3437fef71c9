import type { ListingSummary } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { type ListingRow, loadSummaries } from '../listing';
import { findIds } from '../search';
import { similarSearches } from './similarSearches';

export async function findSimilar(
  context: Context,
  row: ListingRow,
  limit: number,
): Promise<ListingSummary[]> {
  const ids = new Set<number>();
  for (const filters of similarSearches(row)) {
    // One more than wanted, since the listing may find itself.
    for (const id of await findIds(context, filters, limit + 1)) ids.add(id);
    ids.delete(row.id);
    if (ids.size >= limit) break;
  }
  return loadSummaries(context, [...ids].slice(0, limit));
}
