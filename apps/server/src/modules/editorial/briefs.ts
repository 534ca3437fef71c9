import { hasPublicPage, type ListingBrief, listingUrl } from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, listings, stateOf } from '../listing';

const { id, title, state, published_at, expires_at } = listings;
const BRIEF_COLUMNS = { id, title, state, published_at, expires_at };

export const selectBriefs = ({ db }: Context) => db().select(BRIEF_COLUMNS).from(listings);

export function toBrief(
  { now }: Context,
  row: Pick<ListingRow, keyof typeof BRIEF_COLUMNS>,
): ListingBrief {
  const current = stateOf(row, now());
  return {
    id: row.id,
    title: row.title,
    url: hasPublicPage(current) ? listingUrl(row) : null,
    state: current,
    published_at: row.published_at.toISOString(),
  };
}

/** Those that exist, in the order of `ids`. */
export async function loadBriefs(context: Context, ids: number[]): Promise<ListingBrief[]> {
  const rows = await selectBriefs(context).where(inArray(listings.id, ids));
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => toBrief(context, row));
}
