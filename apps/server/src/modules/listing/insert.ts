import {
  type Attributes,
  DAY_MS,
  LISTING_TERM_DAYS,
  type PlaceIds,
  type Pricing,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { type ListingRow, listings } from './tables';

/** A listing that its source has already cleaned and checked. */
export interface NewListing extends Pricing, PlaceIds {
  user_id: number;
  /** The root category. */
  category_id: number;
  subcategory_id: number | null;
  title: string;
  body: string;
  attributes: Attributes;
  street_id?: number | null;
  /** The housing project that a property is in. */
  project_id?: number | null;
  /** Further cities, for a job offered in several. */
  other_city_ids: number[];
  /** Places that are counted but not named, as in "& 2 nơi khác". */
  unnamed_places: number;
  /** Only the new province was given, so `city_id` is a guess. */
  city_is_assumed: boolean;
  /** The first is the cover. One photo may serve several listings. */
  photo_ids: string[];
  video_url: string | null;
  contact_name: string;
  phone: string | null;
  is_anonymous: boolean;
  services: number;
  /** The term starts here. */
  published_at: Date;
  /** A listing whose key is already taken is skipped. Start it with its source, as in "import:". */
  dedupe_key?: string;
}

/** A salary is stored as two columns. */
export function toColumns<Given extends Pick<Pricing, 'salary'>>({ salary, ...rest }: Given) {
  return { ...rest, salary_min: salary?.min ?? null, salary_max: salary?.max ?? null };
}

function toRow(listing: NewListing): typeof listings.$inferInsert {
  return {
    ...toColumns(listing),
    state: 'active',
    pushed_at: listing.published_at,
    expires_at: new Date(listing.published_at.getTime() + LISTING_TERM_DAYS * DAY_MS),
  };
}

/** Answers each listing's row in the order given, and null for a repeat. */
export async function insertListings(
  { db }: Context,
  batch: readonly NewListing[],
): Promise<(ListingRow | null)[]> {
  const inserted = await db()
    .insert(listings)
    .values(batch.map(toRow))
    .onConflictDoNothing({ target: listings.dedupe_key })
    .returning();

  // Ids follow the order given, so a listing that is not next in line was skipped.
  const line = inserted.sort((a, b) => a.id - b.id);
  return batch.map(({ dedupe_key = null }) =>
    line[0]?.dedupe_key === dedupe_key ? (line.shift() ?? null) : null,
  );
}
