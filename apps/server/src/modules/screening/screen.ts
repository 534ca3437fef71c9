import {
  findAbsurdPrice,
  findBannedWords,
  REVIEW_STATUS,
  type ScreeningFlag,
} from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, listings } from '../listing';
import { proposedNameOf } from '../place';
import { listBannedWords } from './bannedWords';
import type { ScreenedListing } from './content';
import { findDuplicate } from './duplicates';
import { findReusedPhotos } from './reusedPhotos';
import { screenings } from './tables';

const PRICE_FIELDS = ['category_id', 'subcategory_id', 'price', 'price_unit', 'currency'] as const;

async function loadEarlier({ db }: Context, id: number | undefined) {
  if (id === undefined) return { approved: undefined, accepted: [] };

  const [earlier] = await db()
    .select({ row: listings, accepted: screenings.accepted })
    .from(listings)
    .leftJoin(screenings, eq(screenings.listing_id, listings.id))
    .where(eq(listings.id, id));
  const isApproved = earlier?.row.review_status === REVIEW_STATUS.approved;
  return { approved: isApproved ? earlier.row : undefined, accepted: earlier?.accepted ?? [] };
}

function keepsPrice(listing: ScreenedListing, approved: ListingRow): boolean {
  const salaryMax = listing.salary?.max ?? listing.salary_max ?? null;
  return (
    salaryMax === approved.salary_max && PRICE_FIELDS.every((key) => listing[key] === approved[key])
  );
}

/**
 * Why a listing must wait for staff; nothing when it is clean. Screen an edit before storing it:
 * what was approved in the stored listing is not held against it again.
 */
export async function screenListing(
  context: Context,
  listing: ScreenedListing,
): Promise<ScreeningFlag[]> {
  const { approved, accepted } = await loadEarlier(context, listing.id);
  const terms = (await listBannedWords(context)).filter(({ enabled }) => enabled);
  const passed = new Set<string>(accepted);
  const street = listing.street_id ? await proposedNameOf(context, listing.street_id) : undefined;

  return [
    ...findBannedWords({ ...listing, street }, terms).filter(({ excerpt }) => !passed.has(excerpt)),
    ...(await findDuplicate(context, listing, approved)),
    ...(await findReusedPhotos(context, listing, approved)),
    ...(approved && keepsPrice(listing, approved) ? [] : findAbsurdPrice(listing)),
  ];
}
