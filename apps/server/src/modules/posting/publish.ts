import type { Context } from '../../platform/context';
import { insertListings, type ListingRow, type NewListing } from '../listing';
import { indexListings } from '../search';

/** Keeps one statement well under PostgreSQL's limit on parameters. */
const BATCH_SIZE = 250;

/**
 * Puts listings live and into search, all or none, with no quota. Answers their ids in the order
 * given, with null for each one skipped because its `dedupe_key` was taken.
 */
export function publishListings(
  context: Context,
  rows: readonly NewListing[],
): Promise<(number | null)[]> {
  return context.transaction(async () => {
    const inserted: (ListingRow | null)[] = [];
    for (let start = 0; start < rows.length; start += BATCH_SIZE) {
      inserted.push(...(await insertListings(context, rows.slice(start, start + BATCH_SIZE))));
    }
    await indexListings(
      context,
      inserted.filter((row) => row !== null),
    );
    return inserted.map((row) => row?.id ?? null);
  });
}
